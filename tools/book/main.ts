// Makes Connect Four's opening book. It adds to the file that is there, so a stopped run can be resumed.
import { withBook } from '../../src/engine/connect-four/book';
import { EMPTY } from '../../src/engine/connect-four/solver/position';
import { loadSolver } from '../../src/engine/connect-four/solver/solver';
import { readAsset } from '../read-asset';
import { loadDraft, saveDraft } from './draft';
import { addReplies } from './replies';
import { addScores, ALL_SCORES } from './scores';

/** 2 GB, so that the proofs of earlier positions are still there for later ones. */
const TABLE_INDEX_BITS = 27;
const SAVE_EVERY_MS = 30_000;

async function main(): Promise<void> {
  const solver = await loadSolver(readAsset, TABLE_INDEX_BITS);
  const draft = loadDraft();
  const start = { time: Date.now(), scores: draft.scores.size };
  let savedAt = start.time;

  function save(): void {
    saveDraft(draft);
    savedAt = Date.now();
    const { size } = draft.scores;
    const minutesLeft =
      (((savedAt - start.time) / 60_000) * (ALL_SCORES - size)) / (size - start.scores || 1);
    const { user, system } = process.cpuUsage();
    console.log(
      `${new Date().toISOString().slice(11, 19)} ${size} of ${ALL_SCORES} scores, ${draft.replies.size} replies, ` +
        `${Math.round(solver.nodesSearched() / 1e6)} million nodes, ${Math.round((user + system) / 1e6)} s of ` +
        `processor time, about ${Math.ceil(minutesLeft)} min left for the scores`,
    );
  }

  function saveIfDue(): void {
    if (Date.now() - savedAt > SAVE_EVERY_MS) save();
  }

  addScores(solver, draft.scores, EMPTY, saveIfDue);
  save();
  addReplies(withBook(solver, draft), draft, saveIfDue);
  save();
  console.log('The book is complete.');
}

void main();
