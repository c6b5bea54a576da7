// History: finished games of every kind, a page at a time.
import type { VNode } from 'preact';
import { plural, t } from '../../engine/words';
import type { HistoryRow, HistoryScreen } from '../../extension/protocol';
import { Button } from '../controls/button';
import { Dropdown } from '../controls/choice';
import { GAME_UIS, uiOf } from '../games';
import { send } from '../shell/host';
import { RecordsPage } from './records-page';
import './history.css';

const ALL_GAMES = 'all';

/** The newest come first. */
export function HistoryPage({ screen }: { screen: HistoryScreen }): VNode {
  const { rows, only, page, pages, total, opened, today } = screen;
  const show = (page: number, game: string | null = only): void =>
    send({ type: 'go', to: { name: 'history', page, only: game ?? undefined } });
  const home = rows.find(({ id }) => id === opened) ?? rows.at(0);
  const turnTo = (target: number, hotkey: string, label: string): VNode => (
    <Button
      hotkey={hotkey}
      look="quiet"
      title={label}
      isDisabled={target === page}
      onPress={() => show(target)}
    >
      <span class="pager-label">{label}</span>
    </Button>
  );
  return (
    <RecordsPage scene={`history ${only} ${page}`} class="stack history" isEmpty={!home}>
      <div class="spread">
        <Dropdown
          label={t`Show`}
          value={only ?? ALL_GAMES}
          options={[
            { value: ALL_GAMES, label: t`All games` },
            ...GAME_UIS.map(({ id, title }) => ({ value: id, label: title })),
          ]}
          onChange={(game) => show(0, game === ALL_GAMES ? null : game)}
        />
        {total > 0 && <span class="soft">{plural(total, t`${total} game`, t`${total} games`)}</span>}
      </div>
      {home ? (
        <div class="history-rows" role="group" aria-label={t`Finished games`} data-list>
          {rows.map((row, index) => (
            <Row key={row.id} row={row} hotkey={String(index + 1)} isHome={row === home} today={today} />
          ))}
        </div>
      ) : (
        <p class="card soft">
          {t`No finished games yet. Each one that you finish is kept here, to review or play again.`}
        </p>
      )}
      {pages > 1 && (
        <nav class="pager" aria-label={t`Pages`}>
          {turnTo(0, 'Home', t`Newest`)}
          {turnTo(Math.max(page - 1, 0), 'ArrowLeft', t`Newer`)}
          <span role="status">{t`Page ${page + 1} of ${pages}`}</span>
          {turnTo(Math.min(page + 1, pages - 1), 'ArrowRight', t`Older`)}
          {turnTo(pages - 1, 'End', t`Oldest`)}
        </nav>
      )}
    </RecordsPage>
  );
}

function Row({
  row,
  today,
  ...button
}: {
  row: HistoryRow;
  hotkey: string;
  isHome: boolean;
  today: string;
}): VNode {
  const { title, Emblem } = uiOf(row.game);
  return (
    <Button {...button} look="quiet" onPress={() => send({ type: 'openResult', id: row.id })}>
      <Emblem />
      <span class="history-row">
        <span>
          <strong>{title}</strong> {row.isPractice && <span class="tag">{t`Practice`}</span>}
        </span>{' '}
        <strong>{row.result}</strong> <span class="soft">{row.details}</span>{' '}
        <time class="soft" dateTime={`${row.date}T${row.time}`}>
          {row.date === today ? t`Today ${row.time}` : row.date}
        </time>
      </span>
    </Button>
  );
}
