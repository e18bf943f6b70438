import {
  limits,
  type Derivation,
  type Expression,
  type Faces,
  type Modifier,
  type Query,
  type Statement,
} from '../../language/index.js';
import { canFault } from './expression.js';
import { isFaultless } from './faultless.js';
import { addsFaces } from './queries.js';

/** Every statement, at any depth, in the order written. */
export function allStatements(body: readonly Statement[], found: Statement[] = []): Statement[] {
  for (const statement of body) {
    found.push(statement);
    const bodies = bodiesOf(statement);
    for (let i = 0; i < bodies.length; i++) allStatements(bodies[i]!, found);
  }
  return found;
}

export function bodiesOf(statement: Statement): (readonly Statement[])[] {
  switch (statement.kind) {
    case 'if':
      return [statement.yes, statement.no];
    case 'for':
    case 'each':
    case 'loop':
    case 'block':
      return [statement.body];
    case 'assign':
    case 'store':
    case 'draw':
    case 'shuffle':
    case 'put-back':
    case 'derive':
    case 'roll':
    case 'examine':
    case 'exit':
    case 'choose':
    case 'no-option':
    case 'gap':
      return [];
  }
}

/** Whether the statement itself, apart from those inside it, could go on for ever. */
export function mayNeverEnd(statement: Statement): boolean {
  switch (statement.kind) {
    case 'loop':
      return true;
    case 'assign':
    case 'store':
    case 'draw':
    case 'shuffle':
    case 'put-back':
    case 'derive':
    case 'roll':
    case 'examine':
    case 'if':
    case 'for':
    case 'each':
    case 'block':
    case 'exit':
    case 'choose':
    case 'no-option':
    case 'gap':
      return false;
  }
}

/** Whether play that enters these statements surely comes out at their end. */
export function alwaysFinishes(body: readonly Statement[]): boolean {
  const labels = new Set<number>();
  return allStatements(body).every((statement): boolean => {
    switch (statement.kind) {
      case 'loop':
        return false;
      case 'exit':
        return labels.has(statement.label);
      case 'for':
      case 'each':
      case 'block':
        labels.add(statement.label);
        return true;
      case 'assign':
      case 'store':
      case 'draw':
      case 'shuffle':
      case 'put-back':
      case 'derive':
      case 'roll':
      case 'examine':
      case 'if':
      case 'choose':
      case 'no-option':
      case 'gap':
        return true;
    }
  });
}

/** A statement's own expressions, in the order in which they are evaluated. */
export function expressionsOf(statement: Statement): Expression[] {
  switch (statement.kind) {
    case 'assign':
    case 'gap':
      return [statement.value];
    case 'if':
      return [statement.condition];
    case 'for':
      return [statement.from, statement.to];
    case 'roll': {
      const { count, faces, modifiers } = statement.dice;
      return [count, ...facesExpressions(faces), ...modifiers.flatMap(modifierExpressions)];
    }
    case 'examine':
      return queryExpressions(statement.query);
    case 'store':
      return [statement.index, statement.value];
    case 'draw':
      return [statement.count];
    case 'derive':
      return derivationExpressions(statement.from);
    case 'choose':
      return [...statement.sees];
    case 'no-option':
    case 'shuffle':
    case 'put-back':
    case 'each':
    case 'loop':
    case 'block':
    case 'exit':
      return [];
  }
}

function derivationExpressions(from: Derivation): Expression[] {
  switch (from.kind) {
    case 'join':
      return from.parts.flatMap((part) => (part.kind === 'number' ? part.value : []));
    case 'modify':
      return modifierExpressions(from.modifier);
    case 'meeting':
      return [from.test.value];
    case 'matching':
      return [from.times];
    case 'part':
      return [from.number];
    case 'bearing':
    case 'without':
    case 'unique':
      return [];
  }
}

function facesExpressions(faces: Faces): Expression[] {
  switch (faces.kind) {
    case 'sides':
      return [faces.sides];
    case 'listed':
    case 'own':
      return [];
  }
}

function modifierExpressions(modifier: Modifier): Expression[] {
  switch (modifier.kind) {
    case 'keep':
    case 'drop':
      return [modifier.count];
    case 'clamp':
      return [modifier.bound];
    case 'explode':
    case 'reroll':
      return modifier.test ? [modifier.test.value] : [];
  }
}

function queryExpressions(query: Query): Expression[] {
  switch (query.kind) {
    case 'count':
      return [query.test.value];
    case 'nth':
      return [query.rank];
    case 'highest':
    case 'lowest':
      return [query.count];
    case 'sum':
    case 'size':
    case 'symbol':
    case 'among':
    case 'parts':
    case 'largest_set':
    case 'longest_straight':
    case 'count_pairs':
      return [];
  }
}

/** Whether the statement itself, apart from those inside it, could be a fault in some state. */
export function mayFault(statement: Statement): boolean {
  if (isFaultless(statement.at)) return false;
  switch (statement.kind) {
    case 'gap':
    case 'no-option':
    case 'roll':
    case 'store':
    case 'draw':
    case 'put-back':
      return true;
    case 'examine':
      return addsFaces(statement.query) || expressionsOf(statement).some(canFault);
    case 'derive':
      return (
        (statement.from.kind === 'join' && mayBeTooMany(statement.from)) || expressionsOf(statement).some(canFault)
      );
    case 'assign':
    case 'choose':
    case 'shuffle':
    case 'if':
    case 'for':
    case 'each':
    case 'loop':
    case 'block':
    case 'exit':
      return expressionsOf(statement).some(canFault);
  }
}

function mayBeTooMany({ parts }: Derivation & { kind: 'join' }): boolean {
  return parts.length > limits.dice || parts.some(({ kind }) => kind !== 'number');
}
