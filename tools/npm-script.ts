// Runs one of the project's npm scripts with extra environment variables, on any operating system.
import { spawnSync } from 'node:child_process';
import { ROOT } from './paths';

/** Exits with the script's code if it fails. The shell is for Windows, where npm is a batch file. */
export function runScript(script: string, variables: Record<string, string> = {}): void {
  const { status } = spawnSync(`npm run -s ${script}`, {
    cwd: ROOT,
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, ...variables },
  });
  if (status !== 0) process.exit(status ?? 1);
}
