// The snapshot being drawn, for the few parts that need more of it than their screen.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Snapshot } from '../../extension/protocol';

export const SnapshotContext = createContext<Snapshot | undefined>(undefined);

/** The snapshot. The shell always provides one. */
export const useSnapshot = (): Snapshot => useContext(SnapshotContext) as Snapshot;
