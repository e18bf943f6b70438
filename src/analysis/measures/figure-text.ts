import type { Ratio } from '../../exact/index.js';
import type { Language } from '../analysis.js';
import type { Figure, Interval, Measure } from '../results.js';
import { numberWords as words } from '../wording.js';
import { settledDigits } from './digits.js';
import { rangeAt, solvedRange, type Range } from './range.js';

export type Unit = Measure['unit'];

export interface NumberStyle {
  /** By default 1 for a percentage, and 2 for a number. */
  readonly decimals?: number;
  readonly lang: Language;
}

export const noValue = '–';

/** The figure that people see: the exact one, or failing that the simulated one. */
export function shownValue(figure: Figure): number | null {
  return figure.value ?? figure.simulated;
}

export function decimalsOf(unit: Unit, decimals?: number): number {
  return decimals ?? (unit === 'chance' ? 1 : 2);
}

/**
 * Rounds from the exact fraction, half up. A bounded figure has only the decimals that its bounds settle, and is a range
 * if they settle none. `0%` and `100%` are kept for what is known to be impossible or certain: all else that would
 * round to them reads `<0.1%` or `>99.9%`.
 */
export function formatFigure(figure: Figure, unit: Unit, style: NumberStyle): string {
  const value = shownValue(figure);
  if (value === null) return figure.interval ? formatInterval(figure.interval, unit, style) : noValue;
  if (!Number.isFinite(value)) return noValue;
  const range = solvedRange(figure) ?? rangeAt(decimalRatio(value));
  // A simulated chance has an interval of no width only where its trials play no part, as in a cell less itself.
  const spread = figure.value === null ? figure.interval : figure.bounds;
  const isSure = spread ? spread.low === spread.high : figure.value !== null;
  return formatSettled(range, isSure, unit, style) ?? formatRange(range, unit, style);
}

/** In a sentence, a whole number has no decimals. */
export function formatInSentence(figure: Figure, unit: Unit, style: NumberStyle): string {
  const isWhole =
    unit === 'number' && figure.exact !== null && figure.exact.numerator % figure.exact.denominator === 0n;
  return formatFigure(figure, unit, isWhole ? { ...style, decimals: 0 } : style);
}

/** Rounds outwards, so that the printed interval holds the true one. */
export function formatInterval({ low, high }: Interval, unit: Unit, style: NumberStyle): string {
  const end = (value: number, up: boolean): string =>
    Number.isFinite(value) ? formatEnd(decimalRatio(value), up, unit, style) : up ? '∞' : '−∞';
  return words[style.lang].between(end(low, false), end(high, true));
}

/** A margin of error to two digits, rounded up; for a chance, in percentage points. */
export function formatMargin(margin: number, unit: Unit, lang: Language): string {
  const amount = unit === 'chance' ? margin * 100 : margin;
  const places = Math.min(12, Math.max(0, 1 - Math.floor(Math.log10(amount || 1))));
  const { numerator, denominator } = decimalRatio(Number(amount.toPrecision(10)));
  const steps = (numerator * scaleOf('number', places) + denominator - 1n) / denominator;
  const text = written(steps, places, 'number', lang);
  return unit === 'chance' ? words[lang].points(text) : text;
}

export function formatCount(count: number, lang: Language): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, words[lang].thousandsSeparator);
}

function formatSettled(range: Range, isSure: boolean, unit: Unit, { decimals, lang }: NumberStyle): string | null {
  const shift = unit === 'chance' ? 2 : 0;
  const digits = settledDigits(range, decimalsOf(unit, decimals) + shift, shift);
  if (!digits) return null;
  const places = digits.places - shift;
  const write = (amount: bigint): string => written(amount, places, unit, lang);
  const isNegative = range.low.numerator < 0n;
  const [steps, whole] = [isNegative ? -digits.steps : digits.steps, scaleOf(unit, places)];
  // The end that lies farther from 0, without its sign.
  const { numerator, denominator } = isNegative ? range.low : range.high;
  const size = isNegative ? -numerator : numerator;

  if (unit === 'chance' && isSure && (size === 0n || size === denominator)) {
    return (isNegative ? '−' : '') + written(size === 0n ? 0n : 100n, 0, unit, lang);
  }
  if (steps === 0n) {
    if (isNegative) return range.high.numerator < 0n ? `>−${write(1n)}` : write(0n);
    return unit === 'chance' || range.low.numerator > 0n ? `<${write(1n)}` : write(0n);
  }
  if (unit === 'chance' && steps === whole && size <= denominator) {
    return isNegative ? `<−${write(whole - 1n)}` : `>${write(whole - 1n)}`;
  }
  return (isNegative ? '−' : '') + write(steps);
}

function formatRange({ low, high }: Range, unit: Unit, style: NumberStyle): string {
  return words[style.lang].between(formatEnd(low, false, unit, style), formatEnd(high, true, unit, style));
}

function formatEnd({ numerator, denominator }: Ratio, up: boolean, unit: Unit, style: NumberStyle): string {
  const places = decimalsOf(unit, style.decimals);
  const size = numerator < 0n ? -numerator : numerator;
  const away = up === numerator > 0n;
  const steps = (size * scaleOf(unit, places) + (away ? denominator - 1n : 0n)) / denominator;
  return (numerator < 0n && steps > 0n ? '−' : '') + written(steps, places, unit, style.lang);
}

/** How many of the last printed digit make 1. */
function scaleOf(unit: Unit, places: number): bigint {
  return 10n ** BigInt(places + (unit === 'chance' ? 2 : 0));
}

function written(steps: bigint, places: number, unit: Unit, lang: Language): string {
  const digits = String(steps).padStart(places + 1, '0');
  const { decimalPoint, percentSign } = words[lang];
  const number = places === 0 ? digits : digits.slice(0, -places) + decimalPoint + digits.slice(-places);
  return unit === 'number' ? number : number + percentSign;
}

/** A double as the decimal that it stands for, so that 0.8555 rounds up although its bits fall just short. */
function decimalRatio(value: number): Ratio {
  const [mantissa = '0', exponent = '0'] = value.toExponential(14).split('e');
  const digits = BigInt(mantissa.replace('.', ''));
  const shift = Number(exponent) - 14;
  return shift >= 0
    ? { numerator: digits * 10n ** BigInt(shift), denominator: 1n }
    : { numerator: digits, denominator: 10n ** BigInt(-shift) };
}
