#!/usr/bin/env node
// Stands in for the desktop's executable, so that @vscode/test-electron can run the host tests on a server.
require('tsx/cjs');
require('./run-suite-on-server');
