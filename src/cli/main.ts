#!/usr/bin/env node
// Imports nothing until it has checked Node, so that an old one gets a sentence and not a stack trace.
// The server's libraries `require` ES modules, which Node can from 20.19 and from 22.12.
if (process.features.require_module) {
  void import('./program.ts');
} else {
  console.error(
    `Coinop needs Node 20.19, or 22.12 or later, and this is ${process.version}. Get one at https://nodejs.org/`,
  );
  process.exitCode = 1;
}
