// The commands that differ between operating systems. Nothing here runs one, so each can be tested anywhere.

/** In the form that `execFileSync` and `spawnSync` take. */
export interface Command {
  readonly file: string;
  readonly args: readonly string[];
  readonly shell: boolean;
}

export interface Profile {
  readonly dataDir: string;
  readonly extensionsDir: string;
}

/** Quotes a word for cmd.exe. A backslash before the closing quote would escape it, so those are doubled. */
const quoted = (word: string): string => `"${word.replace(/\\+$/, '$&$&')}"`;

/** Windows runs a batch file only through a shell, which splits unquoted words at their spaces. */
export function command(platform: NodeJS.Platform, file: string, args: readonly string[]): Command {
  return platform === 'win32' && /\.(cmd|bat)$/i.test(file)
    ? { file: [file, ...args].map(quoted).join(' '), args: [], shell: true }
    : { file, args, shell: false };
}

/** `runTests` of @vscode/test-electron 2 uses a shell on Windows, and quotes only the executable. */
export function forRunTests(platform: NodeJS.Platform, word: string): string {
  return platform === 'win32' ? quoted(word) : word;
}

/** The flags that keep a desktop VS Code out of the user's own profile. */
export function profileFlags({ dataDir, extensionsDir }: Profile): string[] {
  return [`--user-data-dir=${dataDir}`, `--extensions-dir=${extensionsDir}`];
}

/** The flags for a downloaded desktop. Unpacked on Linux, its sandbox helper is not set-uid, and it would abort. */
export function downloadFlags(platform: NodeJS.Platform, profile: Profile): string[] {
  return [...profileFlags(profile), '--disable-updates', ...(platform === 'linux' ? ['--no-sandbox'] : [])];
}

/** Prints a line for each process: its id, its parent's id and its command line. */
export function listProcesses(platform: NodeJS.Platform): Command {
  const query =
    "Get-CimInstance Win32_Process | ForEach-Object { '{0} {1} {2}' -f $_.ProcessId, $_.ParentProcessId, $_.CommandLine }";
  return platform === 'win32'
    ? command(platform, 'powershell.exe', ['-NoProfile', '-NonInteractive', '-Command', query])
    : command(platform, 'ps', ['-A', '-ww', '-o', 'pid=', '-o', 'ppid=', '-o', 'args=']);
}

/**
 * The ids of one editor's running extension hosts, from what `listProcesses` printed and the editor's logs. On the
 * desktop the shared process, file watchers and terminal host are Node services too, but only a host logs its start.
 */
export function extensionHostsIn(listing: string, editorId: number, logs: string): number[] {
  const started = [...logs.matchAll(/Extension host with pid (\d+) started/g)].map(([, id]) => Number(id));
  const processes = [...listing.matchAll(/^ *(\d+) +(\d+) +(.*)/gm)].map(([, id, parent, line]) => ({
    id: Number(id),
    parent: Number(parent),
    line,
  }));
  const family = new Set([editorId]);
  for (const member of family) for (const { id, parent } of processes) if (parent === member) family.add(id);
  return processes
    .filter(({ id, line }) => family.has(id) && /type=extensionHost|node\.mojom\.NodeService/.test(line))
    .map(({ id }) => id)
    .filter((id) => started.includes(id));
}
