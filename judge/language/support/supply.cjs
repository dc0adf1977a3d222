// Supplies LeetCode's libraries as globals. Each is loaded when first used, and gives way to a
// solution's own declaration of the name.
'use strict';

const LIBRARIES = {
  '@datastructures-js/priority-queue': ['PriorityQueue', 'MinPriorityQueue', 'MaxPriorityQueue'],
  '@datastructures-js/heap': ['Heap', 'MinHeap', 'MaxHeap'],
  '@datastructures-js/queue': ['Queue'],
  '@datastructures-js/deque': ['Deque'],
  // These three are not installed, and the judge says so to a solution that uses one.
  '@datastructures-js/linked-list': ['LinkedList', 'DoublyLinkedList'],
  '@datastructures-js/set': ['EnhancedSet'],
  '@datastructures-js/stack': ['Stack'],
  lodash: ['_', 'lodash'],
};

/** @param {string} name @param {unknown} value */
function settle(name, value) {
  Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  return value;
}

for (const [library, names] of Object.entries(LIBRARIES)) {
  for (const name of names) {
    Object.defineProperty(globalThis, name, {
      configurable: true,
      get: () => settle(name, library === 'lodash' ? require(library) : require(library)[name]),
      set(value) {
        settle(name, value);
      },
    });
  }
}

// Not declared in an ES module, where solutions use it all the same.
settle('require', require);
