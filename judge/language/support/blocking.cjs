// Node queues what a full pipe does not take. A flood would then run out of memory before it passed
// the output limit, and process.exit() would lose the end of a right answer.
'use strict';

for (const stream of [process.stdout, process.stderr]) {
  Reflect.get(stream, '_handle')?.setBlocking(true);
}
