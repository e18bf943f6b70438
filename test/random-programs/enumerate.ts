// The meaning of a rule, written straight from the manual's words: every way that it can go, and its chance.
import { decide } from './enumerate-decisions.js';
import { compare, enumerateDice, total } from './enumerate-dice.js';
import {
  DeclaredFaces,
  drawn,
  less,
  modified,
  numberOf,
  ofPool,
  oneOf,
  putBack,
  ranked,
  rolled,
  type Pool,
} from './enumerate-pools.js';
import { linesIn, partsOfChoose, termsIn, type Line, type Term, type Tree, type Type, type Variable } from './tree.js';
import { Explorer, fault, holding, surely, type Names, type Value, type Way } from './ways.js';

type Dice = readonly number[];

/**
 * Every way that a trial can end. With `tallies` false, nothing is added to a tally, which leaves a loop that
 * counts its turns with few enough states to be solved exactly.
 */
export function enumerate(tree: Tree, tallies: boolean, explorer = new Explorer()): Way[] {
  const follow = explorer.follow.bind(explorer);
  const lines = linesIn(tree);
  const assigned = new Set(lines.flatMap((line) => (line.kind === 'assign' ? [line.variable.id] : [])));
  const declared = lines.flatMap((line) => ('variable' in line ? [line.variable] : 'args' in line ? line.args : []));

  const faces = new DeclaredFaces();
  /** By the id of each die and deck that is declared: its faces or cards, with one for each copy. */
  const tables = new Map<number, Pool>();
  const expressions = new Map<number, () => Way[]>();

  const give = (names: Names, value: Value) => surely('on', names, value);
  const whole = (names: Names, value: number) =>
    value < -(2 ** 31) || value >= 2 ** 31 ? fault('overflow') : give(names, value + 0);
  const summed = (ways: Way[]) =>
    follow(
      ways,
      ({ names, value }) => whole(names, total((value as Pool).map(numberOf))),
      (way) => way.flow === 'on' && Array.isArray(way.value),
    );
  const number = (term: Term, names: Names) => summed(evaluate(term, names));
  const asType = (type: Type, ways: Way[]) => (type === 'pool' || type === 'list' ? ways : summed(ways));
  const forget = (ways: Way[], variables: readonly Variable[]) =>
    follow(
      ways,
      ({ flow, names, value }) =>
        surely(
          flow,
          names.map((held, id) => (variables.some((v) => v.id === id) ? undefined : held)),
          value,
        ),
      (way) => variables.length > 0 && way.names.length > 0,
    );

  /** A name that is meant for numbers holds a pool only if it is never assigned again. */
  const toHold = (variable: Variable, term: Term, names: Names) =>
    assigned.has(variable.id) || variable.role === 'output' || variable.role === 'tally'
      ? asType(variable.type, evaluate(term, names))
      : evaluate(term, names);

  const firstAsItIs = (part: Term, names: Names, i: number) => (i === 0 ? evaluate : number)(part, names);

  /** Evaluates from left to right, and then goes on with the values. */
  function inOrder<T extends Value = number>(
    terms: readonly Term[],
    names: Names,
    then: (values: T[], names: Names) => Way[],
    each: (term: Term, names: Names, i: number) => Way[] = number,
    values: T[] = [],
  ): Way[] {
    if (values.length === terms.length) return then(values, names);
    const ways = holding(each(terms[values.length], names, values.length), () => values.join('/'));
    return follow(ways, (way) => inOrder(terms, way.names, then, each, [...values, way.value as T]));
  }

  function evaluate(term: Term, start: Names): Way[] {
    const [first, second, third] = term.parts;
    switch (term.kind) {
      case 'literal':
        return give(start, term.value);
      case 'name':
        // A die or a deck is passed as the id of its declaration.
        return give(
          start,
          tables.has(term.variable.id) || expressions.has(term.variable.id)
            ? term.variable.id
            : start[term.variable.id]!,
        );
      case 'len':
        return give(start, (start[term.variable.id] as Dice).length);
      case 'item':
        return inOrder([first], start, ([i], names) => {
          const list = names[term.variable.id] as Dice;
          return i < 1 || i > list.length ? fault('index') : give(names, list[i - 1]);
        });
      case 'items':
        return inOrder(term.parts, start, (items, names) => give(names, items));
      case 'modified':
        return inOrder<Value>(
          term.parts,
          start,
          ([dice, ...operands], names) =>
            give(
              names,
              term.modifiers.reduce(
                (dice, { letters }, i) => modified(dice, letters, operands[i] as number),
                dice as Pool,
              ),
            ),
          firstAsItIs,
        );
      case 'negate':
        return inOrder([first], start, ([value], names) => whole(names, -value));
      case 'not':
        return inOrder([first], start, ([value], names) => give(names, value ? 0 : 1));
      case 'conditional':
        return inOrder([first], start, ([value], names) => asType(term.type, evaluate(value ? second : third, names)));
      case 'operator':
        if (term.sign === 'and' || term.sign === 'or') {
          const settles = term.sign === 'or' ? 1 : 0;
          return inOrder([first], start, ([a], names) => (a === settles ? give(names, a) : number(second, names)));
        }
        return inOrder(term.parts, start, ([a, b], names) => operate(a, term.sign, b, names));
      case 'lookup':
        return inOrder([first], start, ([key], names) => {
          const row = term.rows.findIndex(([from, to]) => key >= (from ?? key) && key <= (to ?? key));
          return row < 0 ? fault('gap') : asType(term.type, evaluate(term.parts[row + 1], names));
        });
      case 'dice':
        return inOrder(term.parts, start, ([count, sides, ...operands], names) => {
          explorer.spend(term.faces ? 0 : Math.max(sides, 0));
          const faces =
            (term.variable ? (names[term.variable.id] as Dice) : term.faces) ??
            Array.from({ length: sides }, (_, i) => i + 1);
          const modifiers = term.modifiers.map((modifier, i) => ({ ...modifier, operand: operands[i] }));
          return follow(enumerateDice(explorer, count, faces, modifiers), (way) => give(names, way.value as Dice));
        });
      case 'call':
        return asType(
          term.type,
          holding(call(term, start), () => termsIn(tree).indexOf(term)),
        );
      case 'builtin':
        return builtin(term, start);
      case 'count':
      case 'count_pairs':
      case 'keep':
      case 'symbol':
      case 'bearing':
        return examine(term, start);
    }
  }

  function examine(term: Term, start: Names): Way[] {
    const takesTwo = term.kind === 'count_pairs' || (term.kind === 'builtin' && term.name === 'without');
    const answer = (values: Value[], names: Names) => {
      const value = ofPool(term, values);
      return typeof value === 'number' ? whole(names, value) : give(names, value);
    };
    return inOrder<Value>(term.parts, start, answer, takesTwo ? evaluate : firstAsItIs);
  }

  function builtin(term: Term & { name: string }, start: Names): Way[] {
    const { name, parts } = term;
    if (parts[0]?.type === 'die') return inOrder(parts, start, ([id, count = 1], names) => roll(id, count, names));
    if (parts[0]?.type === 'deck') {
      const each = name === 'draw' ? number : evaluate;
      return inOrder<Value>(parts, start, ([id, other], names) => useDeck(name, id as number, other, names), each);
    }
    switch (name) {
      case 'min':
      case 'max':
      case 'abs':
        return inOrder(parts, start, (values, names) => whole(names, Math[name](...(values as [number]))));
      case 'sum':
        return number(parts[0], start);
      case 'pool':
        return inOrder<Value>(
          parts,
          start,
          (values, names) => (values.flat().length > 10_000 ? fault('dice') : give(names, ranked(values.flat()))),
          evaluate,
        );
      case 'list':
        return inOrder([parts[0]], start, ([length], names) =>
          inOrder(Array(length).fill(parts[1]), names, (items, names) => give(names, items)),
        );
      default:
        return examine(term, start);
    }
  }

  function roll(id: number, count: number, names: Names): Way[] {
    const sides = tables.get(id);
    const faults = [count > 10_000 && 'dice', sides?.length === 0 && 'sides'].filter(Boolean);
    if (faults.length > 0) return fault(faults.join());
    const ways = rolled(explorer, sides ? () => oneOf(sides) : expressions.get(id)!, count);
    return follow(ways, (way) => give(names, way.value as Pool));
  }

  function useDeck(name: string, id: number, other: Value | undefined, names: Names): Way[] {
    const [full, left] = [tables.get(id)!, names[id] as Pool];
    if (name === 'len') return give(names, left.length);
    if (name === 'draw') {
      const hands = drawn(explorer, left, (other ?? 1) as number);
      return follow(hands, ({ value }) => give(names.with(id, less(left, value as Pool)), value as Pool));
    }
    const after = name === 'shuffle' ? full : putBack(full, left, [other!].flat());
    return after ? give(names.with(id, after), 0) : fault('card-not-out');
  }

  /** Its rows read only parameters, so there is one way to work them out. */
  function declare({ variable, rows, parts }: Line & { kind: 'faces' }, names: Names): Way[] {
    const values = parts.map((part) => evaluate(part, names)[0].value);
    const ofRows = rows?.flatMap(({ number, symbols }, i) => {
      const [copies, from] = values.slice(2 * i) as number[];
      const numbers = { none: [0], one: [from], range: [from, from + 1] }[number];
      return numbers.flatMap((each) => Array(copies).fill(faces.declare(each, symbols)));
    });
    const table = ranked(ofRows ?? (values[0] as Dice).map((each) => faces.declare(each, [])));
    tables.set(variable.id, table);
    return give(variable.type === 'deck' ? names.with(variable.id, table) : names, 0);
  }

  /** The index is worked out first. The manual leaves open which is found first, a bad index or a fault on the right. */
  function store(
    { variable: { id }, sign, parts: [index, right] }: Line & { sign: string; variable: Variable },
    start: Names,
  ): Way[] {
    return inOrder([index], start, ([i], before) => {
      const item = (before[id] as Dice)[i - 1];
      const rights = holding(number(right, before), () => [i, item]);
      if (item === undefined) {
        const isReached = (way: Way) => sign !== '=' || way.flow === 'on' || way.flow === 'fault';
        return follow(rights, (way) => fault(way.flow === 'fault' ? `index,${way.value}` : 'index'), isReached);
      }
      const values =
        sign === '=' ? rights : follow(rights, (way) => operate(item, sign[0], way.value as number, way.names));
      return follow(values, ({ names, value }) =>
        give(names.with(id, (names[id] as Dice).with(i - 1, value as number)), 0),
      );
    });
  }

  function operate(a: number, sign: string, b: number, names: Names): Way[] {
    if (/[<=>]/.test(sign)) return give(names, compare(a, sign, b) ? 1 : 0);
    if (b === 0 && (sign === '/' || sign === 'mod')) return fault('division');
    const [x, y] = [BigInt(a), BigInt(b)];
    const rest = b === 0 ? 0n : ((x % y) + y) % y;
    return whole(
      names,
      Number(sign === '/' ? (x - rest) / y : { '+': x + y, '-': x - y, '*': x * y, mod: rest }[sign]),
    );
  }

  function call({ name, parts }: Term & { name: string }, start: Names): Way[] {
    const {
      args,
      blocks,
      parts: result,
    } = lines.find((line) => 'args' in line && line.name === name) as Line & { kind: 'function' };
    const body: Tree = [...blocks[0], { kind: 'return', parts: result, blocks: [] }];
    const ways = inOrder<Value>(
      parts,
      start,
      (values, names) =>
        run(
          body,
          args.reduce((all, arg, i) => all.with(arg.id, values[i]), names),
        ),
      (part, names, i) => toHold(args[i], part, names),
    );
    return forget(
      follow(
        ways,
        (way) => give(way.names, way.value as number),
        (way) => way.flow === 'return',
      ),
      args,
    );
  }

  function run(block: Tree, names: Names): Way[] {
    const ways = block.reduce((ways, line) => follow(ways, (way) => play(line, way.names)), give(names, 0));
    return forget(
      ways,
      block.flatMap((line) => (line.kind === 'let' || line.kind === 'choose' ? [line.variable] : [])),
    );
  }

  const afterLoop = (ways: Way[]) =>
    follow(
      ways,
      (way) => give(way.names, 0),
      (way) => way.flow === 'break',
    );

  function turns(line: Line, count: number, valueAt: (turn: number) => number, start: Names): Way[] {
    const counter = 'variable' in line ? [line.variable] : [];
    let ways = give(start, 0);
    for (let i = 0; i < count && ways.some((way) => way.flow === 'on' || way.decision); i++) {
      const toCome = () => Array.from({ length: Math.min(count - i, 100) }, (_, later) => valueAt(i + later));
      explorer.spend(ways.some((way) => way.decision) ? 10 : 0);
      ways = follow(ways, ({ names }) =>
        holding(run(line.blocks[0], counter[0] ? names.with(counter[0].id, valueAt(i)) : names), toCome),
      );
    }
    return forget(afterLoop(ways), counter);
  }

  function play(line: Line, start: Names): Way[] {
    const set = (ways: Way[], { id }: Variable) =>
      follow(ways, (way) => give(way.names.with(id, way.value as Value), 0));
    switch (line.kind) {
      case 'function':
      case 'aim':
        return give(start, 0);
      case 'choose': {
        const [options, where] = partsOfChoose(line);
        const test = (names: Names) => (where ? number(where, names) : give(names, 1))[0];
        const each = line.form === 'range' ? number : evaluate;
        return inOrder<Value>(options, start, (values, names) => decide(line, lines, values, names, test), each);
      }
      case 'use':
        return run(line.blocks[0], start);
      case 'faces':
        return declare(line, start);
      case 'die':
        expressions.set(line.variable.id, () => number(line.parts.at(-1)!, start));
        return give(start, 0);
      case 'store':
        return store(line, start);
      case 'over':
        return follow(evaluate(line.parts[0], start), ({ names, value }) => {
          const dice = value as Pool;
          return turns(line, dice.length, (i) => numberOf(dice[i]), names);
        });
      case 'param':
        return set(give(start, line.given ?? line.value), line.variable);
      case 'let':
      case 'output':
        return set(toHold(line.variable, line.parts[0], start), line.variable);
      case 'assign': {
        const { variable, sign, parts } = line;
        const before = start[variable.id] as number;
        if (variable.role === 'tally' && !tallies) return inOrder(parts, start, (_, names) => give(names, 0));
        if (sign === '=') return set(asType(variable.type, evaluate(parts[0], start)), variable);
        return set(
          holding(
            inOrder(parts, start, ([value], names) => operate(before, sign[0], value, names)),
            () => before,
          ),
          variable,
        );
      }
      case 'if':
        return inOrder(line.parts, start, ([holds], names) => run(line.blocks[holds ? 0 : 1], names));
      case 'repeat':
        return inOrder(line.parts, start, ([count], names) => turns(line, count, (i) => i, names));
      case 'for':
        return inOrder(line.parts, start, ([from, to], names) => turns(line, to - from + 1, (i) => from + i, names));
      case 'each': {
        const list = start[line.list.id] as Dice;
        return turns(line, list.length, (i) => list[i], start);
      }
      case 'while': {
        const turn = (before: Names) =>
          inOrder(line.parts, before, ([holds], names) =>
            holds ? run(line.blocks[0], names) : surely('break', names),
          );
        return afterLoop(explorer.loop(start, turn));
      }
      case 'call':
        return follow(evaluate(line.parts[0], start), (way) => give(way.names, 0));
      case 'break':
      case 'stop':
      case 'return':
        return inOrder(line.parts, start, ([value], names) => surely(line.kind as Way['flow'], names, value), evaluate);
    }
  }

  const ways = run(tree, Array.from({ length: Math.max(...declared.map(({ id }) => id)) + 1 }));
  const aims = tree.find(({ kind }) => kind === 'aim');
  if (!aims) return ways;
  // Where the player has aims, a trial ends with their values.
  return follow(
    ways,
    ({ names }) => inOrder(aims.parts, names, (values) => surely('stop', names, values)),
    ({ flow }) => flow === 'on' || flow === 'stop',
  );
}
