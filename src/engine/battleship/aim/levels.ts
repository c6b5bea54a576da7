// The way that each level aims.
import type { Square } from '../../grid';
import type { Random } from '../../random';
import type { LevelId } from '../options';
import { aimBest } from './best';
import type { Chart } from './chart';
import { aimEasy, aimNormal } from './simple';

/** Chooses an unfired square on a chart that has a ship afloat. */
export type Aim = (chart: Chart, random: Random) => Square;

export const AIMS: Readonly<Record<LevelId, Aim>> = { easy: aimEasy, normal: aimNormal, best: aimBest };
