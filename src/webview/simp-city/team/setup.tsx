// The top of the Team tab: how to begin, the player's name, and the team folder.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plural, sentences, t } from '../../../engine/words';
import type { FolderStatus, TeamScreen } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { rich } from '../../controls/rich';
import { sender } from '../../shell/host';
import { OwnNamePrompt } from './prompt';

function describe({ state, files, unread }: FolderStatus): string {
  return sentences(
    {
      reading: t`Reading the team folder…`,
      ready: plural(
        files,
        t`The team folder has ${files} other file.`,
        t`The team folder has ${files} other files.`,
      ),
      slow: t`The team folder is slow to answer. The table will catch up when it does.`,
      missing: t`The team folder cannot be reached just now. The table has all that came before.`,
      'read-only': t`Your results cannot be written to the team folder, so use Share to post them.`,
    }[state],
    unread > 0 && t`Files that could not be read in full: ${unread}.`,
  );
}

/** It says how to begin until there is someone to play against. */
export function Setup({ screen: { players, ownName, folder } }: { screen: TeamScreen }): VNode {
  const [isNaming, setNaming] = useState(false);
  return (
    <section class="team-section is-whole">
      {players.length === 0 && (
        <div class="team-empty is-welcome">
          <p>{t`Share your Daily Island in the team’s chat, and paste the chat here.`}</p>
          <p>{t`Or choose a folder that you all share, and the table fills itself.`}</p>
        </div>
      )}
      <div class="team-actions" data-list>
        <Button hotkey="M" look="quiet" onPress={() => setNaming(true)}>
          {ownName ? <span>{rich`Playing as ${(<bdi>{ownName}</bdi>)}`}</span> : t`Add your name`}
        </Button>
        <Button hotkey="F" look="quiet" title={folder?.path} onPress={sender({ type: 'chooseTeamFolder' })}>
          {folder ? t`Change folder` : t`Choose team folder`}
        </Button>
        {folder && <span class="team-note">{describe(folder)}</span>}
      </div>
      {isNaming && (
        <OwnNamePrompt
          action={t`Save`}
          initialText={ownName}
          onAccepted={() => setNaming(false)}
          onCancel={() => setNaming(false)}
        />
      )}
    </section>
  );
}
