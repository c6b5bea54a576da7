// The desktop sends each write of globalState back about 200 ms later, over whatever has been written since.
import assert from 'node:assert/strict';
import { Machine, MemoryMemento } from '../../support/storage';
import { TestWindow } from '../../support/window';

class DesktopMemento extends MemoryMemento {
  echoes = [];

  async update(key, value) {
    await super.update(key, value);
    this.echoes.push({ ...this.data });
  }

  /** Delivers the echoes of the oldest writes. */
  echo(count = Infinity) {
    this.data = this.echoes.splice(0, count).at(-1) ?? this.data;
  }
}

describe('the desktop’s late echo', () => {
  let global, window;

  beforeEach(async () => {
    global = new DesktopMemento();
    // With no folder, the games themselves are in globalState.
    window = new TestWindow({ machine: new Machine(global), hasFolder: false });
    await window.start();
    global.echo();
  });

  it('costs no save, though a move is written while the save is out of sight', async () => {
    await window.build(1);
    const beforeSave = global.echoes.length;
    await window.send('save');
    global.echo(beforeSave);
    assert.equal(global.get('saved.simp-city'), undefined);
    await window.build(1);
    global.echo();
    assert.equal(global.get('saved.simp-city').moves.length, 1);
    assert.equal(global.get('running.simp-city').moves.length, 2);
  });

  it('costs no preference, though another is changed on top of it', async () => {
    const options = { opponent: 'best', fleet: 'tabletop' };
    await window.build(1);
    const beforeChange = global.echoes.length;
    await window.send('dismissTips');
    global.echo(beforeChange);
    await window.start('battleship', options);
    global.echo();
    await window.restart();
    assert.equal(global.get('preferences').hasDismissedTips, true);
    assert.deepEqual(global.get('preferences').options.battleship, options);
  });

  it('is not taken for another window’s write, which stands', async () => {
    await window.start('battleship', { opponent: 'best', fleet: 'tabletop' });
    await global.update('preferences', {
      version: 1,
      name: '',
      options: { battleship: { opponent: 'easy', fleet: 'quick' } },
    });
    await window.go('setup', 'battleship');
    assert.equal(window.screen.options.fleet, 'quick');
  });
});
