import { inputError } from '../diagnostic.js';
import { mapFileEnding, mapText, terrainOf, type Legend, type Terrain } from '../maps/battle-map.js';
import { cellsOfLine, isOneSign, readMapCells, signKey } from '../maps/read-map.js';
import type { DeclarationOf, Term, WrittenLegend, WrittenTerrain } from '../parse/syntax.js';
import { plainText, textKey } from '../plain-text.js';
import { textOf } from '../source.js';
import type { ParamPlan } from './lower-param.js';
import type { ProgramBuilder } from './program-builder.js';
import type { Scope } from './scope.js';
import { constant } from './value.js';

/** Declares a parameter that has a legend, and so is a map. */
export function lowerMapParam(
  builder: ProgramBuilder,
  { name, label, value, allowed }: DeclarationOf<'param' | 'output'>,
  written: WrittenLegend,
  scope: Scope,
): ParamPlan {
  if (allowed) throw inputError({ code: 'in-on-map' }, allowed.at);
  const legend = legendOf(written);
  if (value.kind === 'choice' && isFileName(value.text, legend))
    throw inputError({ code: 'map-default-is-file', name: name.text, file: value.text }, value.at);
  const fallback = readMapCells(rowsOf(value, legend), legend, value.at);
  const newList = (): number => builder.newList({ kind: 'param' }).list;
  const lists = { terrains: newList(), digits: newList(), facts: newList() };
  const terrains = builder.choices.declared(
    name.text,
    legend.terrains.map((terrain) => terrain.name),
  );
  scope.declare(name, { kind: 'map', name: name.text, legend, lists, terrains });
  const asWritten = { name: name.text, label, at: name.at, defaultText: mapText(fallback), allowedText: null };
  return {
    param: { ...asWritten, type: { kind: 'map', legend } },
    fallback: { statements: [], value: constant(0) },
    fallbackAt: value.at,
    list: null,
    allowed: null,
    die: null,
    map: { legend, fallback, lists },
  };
}

function isFileName(text: string, legend: Legend): boolean {
  return mapFileEnding.test(text) && [...text.slice(-3)].some((sign) => !terrainOf(legend, sign));
}

function rowsOf(value: Term, legend: Legend): ReturnType<typeof cellsOfLine>[] {
  return (value.kind === 'list' ? value.items : [value]).map((row) => {
    if (row.kind !== 'choice') throw inputError({ code: 'map-row-unquoted' }, row.at);
    return cellsOfLine({ ...row.at, start: row.at.start + 1, end: row.at.end - 1 }, legend, row.text);
  });
}

function legendOf({ rows, at }: WrittenLegend): Legend {
  const terrains: Terrain[] = [];
  let edge: number | null = null;
  // The edge comes last, so that the first terrain is one that has a sign.
  for (const row of rows.toSorted((a, b) => Number(!a.signs) - Number(!b.signs))) {
    const name = row.name.text.replace(/\s/g, plainText);
    const signs = signsOf(row);
    const twice = signs.find((sign) => terrains.some((terrain) => terrain.signs.includes(sign)));
    if (twice ?? (!row.signs && edge !== null)) {
      throw inputError({ code: 'sign-listed-twice', sign: twice ?? 'edge' }, row.signs?.from.at ?? row.name.at);
    }
    const known = terrains.findIndex((terrain) => textKey(terrain.name) === textKey(name));
    const index = known < 0 ? terrains.length : known;
    const before = terrains[index] ?? { name, label: null, signs: [], drawn: index === 0 ? 'plain' : 'token' };
    const [label, drawn] = [row.label ?? before.label, row.drawn ?? before.drawn];
    terrains[index] = { name: before.name, label, signs: [...before.signs, ...signs], drawn };
    if (!row.signs) edge = index;
  }
  if (edge === null || terrains[0]!.signs.length === 0) {
    throw inputError(
      { code: 'legend-incomplete', lacks: edge === null ? 'edge' : 'signs' },
      { ...at, end: at.start + 6 },
    );
  }
  return { terrains, edge };
}

function signsOf({ signs }: WrittenTerrain): string[] {
  if (!signs) return [];
  const [from, to] = [signs.from, signs.to].map(({ text, at }) => {
    if (isOneSign(signKey(text))) return signKey(text);
    throw inputError({ code: 'not-one-sign', text: textOf(at).slice(0, 20) }, at);
  });
  if (from === to) return [from!];
  const [first, last] = [from!.codePointAt(0)!, to!.codePointAt(0)!];
  const isRun = [/^\d\d$/, /^[a-z]{2}$/, /^[A-Z]{2}$/].some((kind) => kind.test(from! + to!));
  if (!isRun || first > last) throw inputError({ code: 'bad-sign-range' }, signs.to.at);
  return Array.from({ length: last - first + 1 }, (_, step) => String.fromCodePoint(first + step));
}
