import {
  axesOf,
  firstCell,
  valueText,
  Wording,
  type Analysis,
  type Axis,
  type ChartRequest,
} from '../../analysis/index.js';
import { DiagnosticError, type Binding, type Param, type Rule } from '../../language/index.js';
import type { Fitted } from './fit.js';
import type { AxisView, ChartView, Control, OutputView, ProjectOutline } from './protocol.js';

export function outlineOf(fitted: Fitted, chart: number): ProjectOutline {
  const { analysis, leftOut, firstValues } = fitted;
  const { controls, outputs } = declaredIn(analysis);
  const asked = askedChart(fitted, chart);
  return {
    controls: controls.map((control) => ({ ...control, usual: firstValues.get(control.name) ?? control.usual })),
    outputs,
    axes: axesOf(analysis).map(axisView),
    chart: asked && chartView(analysis.charts![asked.rank]!, asked.index),
    leftOut,
  };
}

/** The project's chart, or the first if that one was left out. */
export function askedChart({ analysis, places }: Fitted, chart: number): { rank: number; index: number } | null {
  const rank = Math.max(0, places.charts.indexOf(chart));
  return analysis.charts?.[rank] ? { rank, index: places.charts[rank]! } : null;
}

export function chartView(
  { type, values, x, y, series, facet, view, among, best, decision, squares, where }: ChartRequest,
  index: number | null,
): ChartView {
  const kept = new Map([...where].map(([name, each]) => [name, each.map(valueText)]));
  return { type, values, x, y, series, facet, view, among, best, decision, squares, where: kept, index };
}

export function declaredIn(analysis: Analysis): Pick<ProjectOutline, 'controls' | 'outputs'> {
  const controls = new Map<string, Control>();
  const outputs = new Map<string, OutputView>();
  const wording = new Wording(analysis);
  for (const named of analysis.rules) {
    const { rule } = named;
    const first = rule.bind(firstCell(analysis, named).given);
    const usual = defaultsOf(rule) ?? first;
    for (const param of rule.params.filter(({ name }) => !controls.has(name))) {
      const { name } = param;
      controls.set(name, {
        ...described(param, wording),
        value: valueText(first.params.get(name)!),
        usual: valueText(usual.params.get(name)!),
        formula: rule.params.some((other) => param.defaultText.split(/[^\p{L}\d_"]+/u).includes(other.name))
          ? param.defaultText
          : null,
        range: first.ranges.get(name) ?? null,
        fromRoster: Boolean(analysis.party?.lists.has(name) || analysis.roster?.some(({ params }) => params.has(name))),
        decision: param.decision?.options.kind,
        map:
          param.type.kind !== 'map'
            ? undefined
            : {
                terrains: param.type.legend.terrains
                  .filter(({ signs }) => signs.length > 0)
                  .map((terrain) => ({ ...terrain, label: wording.label(terrain) })),
                rows: first.maps.get(name)!.rows,
                usual: usual.maps.get(name)!.rows,
                hasMover: rule.mover?.map === name,
              },
      });
    }
    for (const output of rule.outputs.slice(0, rule.ownOutputs)) {
      if (!outputs.has(output.name))
        outputs.set(output.name, { ...described(output, wording), wanted: endWanted(rule.aims, output.name) });
    }
  }
  return { controls: [...controls.values()], outputs: [...outputs.values()] };
}

/** From the first aim that adds or subtracts the output, as `lowest rounds + 2 * damage` does. */
function endWanted(aims: Rule['aims'], output: string): OutputView['wanted'] {
  for (const { end, text } of aims.filter((aim) => /^[\p{L}\d_\s.+*-]+$/u.test(aim.text))) {
    const term = text.split(/(?=[+-])/).find((each) => each.split(/[^\p{L}\d_]+/u).includes(output));
    if (term) return term.startsWith('-') === (end === 'lowest') ? 'highest' : 'lowest';
  }
  return undefined;
}

function axisView({ name, label, values, valueLabels }: Axis): AxisView {
  return {
    name,
    label,
    options: values.map((value, index) => ({ value: valueText(value), label: valueLabels[index]! })),
  };
}

/** A rule's defaults need not pass its own `require`. */
function defaultsOf(rule: Rule): Binding | null {
  try {
    return rule.bind(new Map());
  } catch (error) {
    if (error instanceof DiagnosticError) return null;
    throw error;
  }
}

function described(item: Pick<Param, 'name' | 'label' | 'type'>, wording: Wording): OutputView {
  const { name, type } = item;
  const values = type.kind === 'boolean' ? [false, true] : type.kind === 'choice' ? type.choices : [];
  const options = values.map((value) => ({ value: valueText(value), label: wording.value(value, name) }));
  return { name, label: wording.label(item), kind: type.kind, options };
}
