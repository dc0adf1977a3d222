// Values on the wire (checker/spec/wire.hpp).
'use strict';

// A type is one of these, plus LIST for each list around it.
const [NOTHING, BOOLEAN, INTEGER, REAL, CHARACTER, STRING, LINKED_LIST, TREE, NARY_TREE] =
  Array(9).keys();
const LIST = 16;

class OtherType extends Error {}
class Cycle extends Error {}

class Reader {
  bytes = Buffer.alloc(1 << 16);
  at = 0;

  /** @param {(type: number, value: number) => any} makeNode */
  constructor(makeNode) {
    this.makeNode = makeNode;
  }

  /** Returns where those bytes start. @param {number} size */
  skip(size) {
    this.at += size;
    return this.at - size;
  }

  byte() {
    return this.bytes[this.at++];
  }

  count() {
    return this.bytes.readUInt32LE(this.skip(4));
  }

  /** @param {number} width */
  integer(width) {
    if (width === 1) return (this.byte() << 24) >> 24;
    if (width < 8) return this.bytes.readIntLE(this.skip(width), width);
    const low = this.bytes.readInt32LE(this.skip(4));
    const high = this.bytes.readInt32LE(this.skip(4));
    // Arithmetic would turn a small integer into a double, which slows all that uses it.
    return high === low >> 31 ? low : high * 2 ** 32 + (low >>> 0);
  }

  integers() {
    const count = this.count();
    const width = this.byte();
    const items = [];
    for (let at = 0; at < count; at++) items.push(this.integer(width));
    return items;
  }

  /** @param {number} type */
  tree(type) {
    const nodes = [];
    for (let at = 0, count = this.count(); at < count; at++) {
      if (this.byte() === 0) continue;
      const node = this.makeNode(type, this.integer(8));
      if (type === NARY_TREE) node.children = [];
      if (at > 0 && type === NARY_TREE) nodes[at - nodes.length - 1].children.push(node);
      if (at > 0 && type === TREE) nodes[(at - 1) >> 1][at % 2 ? 'left' : 'right'] = node;
      nodes.push(node);
    }
    return nodes[0] ?? null;
  }

  /** @param {number} type @returns {any} */
  value(type) {
    if (type === LIST + INTEGER) return this.integers();
    if (type >= LIST) {
      const items = [];
      for (let left = this.count(); left > 0; left--) items.push(this.value(type - LIST));
      return items;
    }
    if (type === INTEGER) return this.integer(8);
    if (type === BOOLEAN) return this.byte() !== 0;
    if (type === REAL) return this.bytes.readDoubleLE(this.skip(8));
    if (type === CHARACTER) return String.fromCharCode(this.byte());
    if (type === STRING) return this.bytes.toString('utf8', this.skip(this.count()), this.at);
    if (type !== LINKED_LIST) return this.tree(type);
    return this.integers().reduceRight(
      (next, value) => Object.assign(this.makeNode(type, value), { next }),
      null,
    );
  }
}

/** @param {any} node @param {number} type @returns {any[]} */
function linksOf(node, type) {
  if (typeof node !== 'object' || !('val' in node)) throw new OtherType();
  if (type === NARY_TREE) return [null, ...(node.children ?? [])];
  return type === TREE ? [node.left ?? null, node.right ?? null] : [node.next ?? null];
}

/**
 * Trees may share subtrees, so meeting a node twice proves nothing. But a search that enters a
 * cycle repeats itself, and then some node on its path is also the one half as deep.
 * @param {any} root @param {number} type
 */
function ruleOutCycle(root, type) {
  const path = [];
  for (const waiting = [[root, 0]]; waiting.length > 0; ) {
    const [node, depth] = waiting.pop() ?? [];
    if (node === null) continue;
    if (depth > 0 && node === path[depth >> 1]) throw new Cycle();
    path[depth] = node;
    for (const child of linksOf(node, type)) waiting.push([child, depth + 1]);
  }
}

class Writer {
  bytes = Buffer.alloc(1 << 16);
  end = 0;

  /** Makes room, and returns where it starts. @param {number} size */
  claim(size) {
    if (this.end + size > this.bytes.length) {
      this.bytes = Buffer.concat([this.bytes], 2 * (this.end + size));
    }
    this.end += size;
    return this.end - size;
  }

  /** @param {number} byte */
  byte(byte) {
    const at = this.claim(1);
    this.bytes[at] = byte;
  }

  /** @param {number} count */
  count(count) {
    const at = this.claim(4);
    this.bytes.writeUInt32LE(count, at);
  }

  /** @param {Buffer} bytes */
  append(bytes) {
    const at = this.claim(bytes.length);
    bytes.copy(this.bytes, at);
  }

  /** @param {any} value */
  integer(value) {
    const at = this.claim(8);
    if (typeof value === 'number' && (value | 0) === value) {
      this.bytes.writeInt32LE(value >> 31, this.bytes.writeInt32LE(value, at));
      return;
    }
    if (typeof value !== 'bigint' && !Number.isInteger(value)) throw new OtherType();
    if (BigInt.asIntN(64, BigInt(value)) !== BigInt(value)) throw new OtherType();
    this.bytes.writeBigInt64LE(BigInt(value), at);
  }

  /** @param {any} root @param {number} type */
  nodes(root, type) {
    ruleOutCycle(root, type);
    const entries = [root];
    for (const node of entries) {
      for (const child of node === null ? [] : linksOf(node, type)) entries.push(child);
    }
    while (entries.at(-1) === null) entries.pop();
    this.count(entries.length);
    if (type === LINKED_LIST) this.byte(8);
    for (const node of entries) {
      if (type !== LINKED_LIST) this.byte(node === null ? 0 : 1);
      if (node !== null) this.integer(node.val);
    }
  }

  /** @param {any} value @param {number} type */
  value(value, type) {
    if (type === BOOLEAN && typeof value === 'boolean') {
      this.byte(value ? 1 : 0);
    } else if (type === INTEGER) {
      this.integer(value);
    } else if (type === REAL && (typeof value === 'number' || typeof value === 'bigint')) {
      const at = this.claim(8);
      this.bytes.writeDoubleLE(Number(value), at);
    } else if ((type === CHARACTER || type === STRING) && typeof value === 'string') {
      const text = Buffer.from(value);
      if (type === STRING) this.count(text.length);
      else if (text.length !== 1) throw new OtherType();
      this.append(text);
    } else if (type >= LIST && (Array.isArray(value) || ArrayBuffer.isView(value))) {
      const items = /** @type {any[]} */ (value);
      this.count(items.length);
      if (type === LIST + INTEGER) this.byte(8);
      for (let at = 0; at < items.length; at++) this.value(items[at], type - LIST);
    } else if (type >= LINKED_LIST && type < LIST) {
      this.nodes(value, type);
    } else if (type !== NOTHING) {
      throw new OtherType();
    }
  }
}

module.exports = { Reader, Writer, OtherType, Cycle, LINKED_LIST };
