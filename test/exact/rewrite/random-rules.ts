// Small rules in the shapes that the solver rewrites, and in shapes that only look like them.
export class RuleMaker {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed + 1, 0x9e3779b1);
  }

  private below(n: number) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) | 0;
    return Math.floor((((this.state ^ (this.state >>> 15)) >>> 0) / 2 ** 32) * n);
  }

  private pick<T>(...options: T[]) {
    return options[this.below(options.length)];
  }

  private sometimes(...options: string[]) {
    return this.below(3) === 0 ? this.pick(...options) : '';
  }

  private sign() {
    return this.pick('==', '==', '==', '>=', '>', '<', '<=', '!=');
  }

  private pool() {
    const plain = () =>
      this.pick(
        '3d4',
        '2d3',
        '(k)d4',
        '2d(k + 2)',
        '(d3 - 1)d3',
        '2d[-1,2,2,4]',
        '3d4ro1',
        '2d4rr2',
        '3d4min2',
        'roll(odd, 2)',
      );
    return this.pick(
      plain(),
      plain(),
      this.pick(
        '3d4kh2',
        '4d3kl2',
        '3d4dh1',
        '4d3dl1kl2',
        '3d3kh(k)',
        '3d4kh2min3',
        '2d(d3)',
        'draw(cards, 3)',
        'draw(cards, k)',
        'draw(cards, min(k, len(cards)))',
      ),
      `pool(${plain()}, ${this.pick('d2', 'd3', 'd4', '2d2', '3')})${this.sometimes('kh2', 'kl2', 'dl1', 'max3')}`,
      this.pick('unique(3d3)', 'matching(3d3, 2)', 'keep(3d4 >= 2)', 'without(3d3, 2d3)', 'pool(2d3kh1, d4)'),
    );
  }

  private otherQuery() {
    const queries = ['sum(p)', 'len(p)', 'highest(p, 2)', 'lowest(p)', 'nth(p, 2)', 'count(p == 1)', 'largest_set(p)'];
    return this.pick(...queries, 'longest_straight(p)', 'len(unique(p))');
  }

  faceLoop() {
    const count = () =>
      `count(${this.pick('p', 'p', 'q')} ${this.sign()} ${this.pick('f', 'f', 'f', 'f', 'f + 1', 'f - 2')})`;
    const line = () =>
      this.pick(
        `a = max(a, ${count()} * f)`,
        `a = (a * 3 + ${count()}) mod 7`,
        `if ${count()} > 0 { b += 1 } else { b = 0 }`,
        `if ${count()} > ${count()} { a += f }`,
        `if a < 2 { a += ${count()} }`,
        `if ${count()} == 2 { ${this.pick('break', 'break', 'stop', 'a += d2', 'b = 6 / (f - k - 1)')} }`,
        `b += ${count()}${this.sometimes(' + count(p == 2)', ' + count(p == 5 - f)')}`,
      );
    const turn = `${line()};${line()}`;
    const loop = this.pick(
      `for f in ${this.pick('1..4', '0..5', '2..3', 'k..4', '-2..6', 'd3..3', '4..1')} {;${turn};}`,
      `for i in 1..4 {;let f = ${this.pick('5 - i', '2 * i - 1', 'i + k', 'i * i', '6 - 2 * i')};${turn};}`,
      `for f in ${this.pick('[4,3,2,1]', '[1,2,3]', '[2,1,3]', 'xs')} {;${turn};}`,
      `let f = ${this.pick('4', '3', 'd4')};while f >= 1 {;${this.pick(`${turn};f -= 1`, `f -= 1;${turn}`, `${line()};f -= 1;${line()}`, `${turn};f -= d2`)};}`,
    );
    const play = [
      this.sometimes(
        `c = ${this.otherQuery()}`,
        `let early = ${this.otherQuery()};c += early`,
        `a = ${this.otherQuery()}`,
      ),
      this.pick(loop, loop, loop, loop, `if d2 == 1 {;${loop};}`, `repeat 2 {;${loop};}`),
      this.sometimes(
        `c += a * ${this.otherQuery()}`,
        `if b > 0 { c = ${this.otherQuery()} }`,
        'for g in 1..2 { c += a * count(p == g) }',
      ),
    ];
    const all = [`let p = ${this.pool()}`, `let q = ${this.pick('d3', '2d2', 'pool(d2, d4)')}`, ...play].join(';');
    return this.rule(this.below(8) === 0 ? `repeat 2 {;${all};}` : all);
  }

  functions() {
    const line = () =>
      this.pick(
        'r += d2',
        'r = max(r, d3)',
        'repeat 2 { r += d2 * x }',
        'if d2 == 1 { return x }',
        'if k == 2 { r += d3 } else { r -= d2 }',
        'r += xs[d2 + k - 1]',
        'r = if k > 1 and x > 1 then r + 1 else d2',
        this.pick('b += d2 - 1', 'r += 4 / (d3 + x - 3)', 'r += d2', 'if d3 == 1 { stop }', 'r += sum(draw(cards))'),
        this.pick('while d2 == 1 and r < 3 { r += 1 }', 'r = highest(2d3)'),
      );
    const call = () => this.pick('f(1)', 'f(k)', 'f(1)', 'f(2)', 'f(a mod 2)', 'f(d2)', 'd3', 'd2 + d2');
    const fold = () =>
      this.pick(
        'a = max(a, v)',
        'b = min(v, b)',
        'if v > a { a = v }',
        'if b >= v { b = v }',
        'c += v',
        'c = max(c, v)',
        'a = (a + v) mod 3',
      );
    const query = () =>
      this.pick('highest(s)', 'lowest(s)', 'highest(s, 2)', 'count(s > 2)', 'sum(s)', 'sum(pool(s, d2)kh2)', 's[1]');
    const play = this.pick(
      `b = 3;repeat ${this.pick('2', '3', 'k', 'd2')} {;let v = ${call()};${fold()};${fold()};};c += a - b`,
      `for i in 1..2 {;let u = d2;let v = max(u, d3) + ${this.pick('0', 'i', 'a', call())};${fold()};${fold()};}`,
      `let s = list(${this.pick('2', '3', 'k')}, ${call()});${this.sometimes('s[1] = 2', 'if d2 == 1 { s[d2] += 1 }')};a = ${query()} - ${query()};b += ${query()}`,
      `c = d3;a = ${call()};b += ${call()};c += a`,
      `while a < 2 {;a += 1;if ${call()} > 2 { c += 1 };}`,
    );
    return this.rule(`function f(x) {;let r = 0;${line()};${line()};return r;};${play}`);
  }

  /** Pools with enough states for a sweep to play them in groups. */
  largeFaceLoop() {
    const line = () =>
      this.pick(
        'a = max(a, n * f)',
        'a = (a * 3 + n) mod 11',
        'if n > 0 { b += f } else { b = 0 }',
        'b += n / 2',
        'c += n * n',
        `if n == 3 and f > 2 { ${this.pick('break', 'stop', 'a += d2', 'b = 6 / (f - k - 2)')} }`,
      );
    const loop = `for i in 1..5 {;let f = ${this.pick('i', '6 - i')};let n = count(p == f);a += n * f;${line()};${line()};}`;
    return this.rule(
      `let p = ${this.pick('5d5', '5d5ro1', '(k + 2)d5', '5d[1,2,3,3,5]', 'pool(3d5, d4)')};${loop};${this.sometimes('c += d2')}`,
    );
  }

  totals() {
    const pool = this.pick(
      'draw(marked, k)',
      'draw(marked, 4)',
      'roll(signs, 3)',
      'roll(odd, 4)',
      'pool(roll(signs, 2), d2)',
      'roll(signs, k)',
    );
    const net = () =>
      `p.hit ${this.pick('+', '-')} ${this.pick('p.miss', 'p.miss', 'p.hit', 'q.miss')}${this.sometimes(' - p.luck')}`;
    const total = () =>
      this.pick(net(), 'sum(p)', 'highest(p, k)', 'lowest(p, 2)', 'highest(p) - lowest(p)', 'p.luck', 'len(unique(p))');
    const faces = '{;2 of -1, hit;1 of 2, hit: 2, miss;3 of 3, miss, luck;2 of 7;}';
    return this.rule(
      `die signs ${faces};deck marked ${faces};let p = ${pool};let q = roll(signs);a = ${total()};if ${net()} > 0 { b = ${total()} };c = ${total()}`,
    );
  }

  private rule(body: string) {
    const declarations =
      'param k = 2;param xs = [3, 2, 1];die odd {;1 of 1;2 of 3;1 of 4;};deck cards = [1, 1, 2, 4, 4, 4]';
    return `${declarations};output a = 0;output b = 0;output c = 0;${body}`.replaceAll(';', '\n');
  }
}
