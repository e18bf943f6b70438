import type { Translation } from '../../catalogue.js';
import type { english } from './english.js';
import { fr } from '../../french-style.js';
import { someOf } from '../some-of.js';

export const french: Translation<typeof english> = {
  'in-cell': ({ cell }) => fr`(Dans le cas ${cell}.)`,
  'under-setting': ({ setting }) => fr`(En essayant ${setting}.)`,
  'no-rule-asked': () => [
    fr`Il n'y a aucune règle à calculer.`,
    fr`Nommez-en une, ou écrivez des dés, comme \`2d6 + 3\`.`,
  ],
  'rule-against-itself': ({ name }) => [
    fr`La règle \`${name}\` est comparée à elle-même.`,
    fr`Ne nommez chaque règle qu'une fois.`,
  ],
  'assigned-twice': ({ name }) => [fr`\`${name}\` figure deux fois.`, fr`N'en gardez qu'un.`],
  'commas-between-values': () => fr`Pour essayer plusieurs valeurs, séparez-les par des virgules.`,
  'axis-name-taken': ({ name, axis }) => [
    axis === 'rules'
      ? fr`\`${name}\` désigne déjà l'axe des règles.`
      : fr`\`${name}\` désigne déjà l'axe des personnages.`,
    fr`Renommez le paramètre.`,
  ],
  'set-and-in-roster': ({ name }) => [
    fr`Le paramètre \`${name}\` est fixé, alors que chaque personnage a déjà sa valeur.`,
    fr`Retirez-le ici, ou de la liste de personnages.`,
  ],
  'swept-over-nothing': ({ name }) => fr`Le balayage de \`${name}\` ne contient aucune valeur.`,
  'set-and-swept': ({ name }) => [
    fr`Le paramètre \`${name}\` est à la fois fixé et balayé.`,
    fr`Ne gardez que l'un des deux.`,
  ],
  'swept-and-in-roster': ({ name }) => [
    fr`Le paramètre \`${name}\` est balayé, mais la liste de personnages le donne aussi.`,
    fr`Retirez-le de l'un des deux.`,
  ],
  'sets-named-as-parameter': ({ axis }) => [
    fr`\`${axis}\` est un paramètre, et ne peut donc pas désigner aussi des jeux de valeurs.`,
    fr`Donnez-lui une plage ou une liste de valeurs, ou donnez un autre nom aux jeux de valeurs.`,
  ],
  'sets-name-not-a-word': ({ axis }) => [
    fr`\`${axis}\` ne peut pas désigner des jeux de valeurs.`,
    fr`Écrivez un seul mot, comme \`chemin\` ou \`chemin_de_fuite\`.`,
  ],
  'also-in-sets': ({ name, axis, place }) => [
    {
      sweep: fr`Le paramètre \`${name}\` est balayé, mais un jeu de valeurs de \`${axis}\` le donne aussi.`,
      roster: fr`La liste de personnages donne \`${name}\`, mais un jeu de valeurs de \`${axis}\` le donne aussi.`,
      vary: fr`Vous faites varier \`${name}\`, mais un jeu de valeurs de \`${axis}\` le donne aussi.`,
    }[place],
    fr`Retirez-le de l'un des deux.`,
  ],
  'in-two-axes-of-sets': ({ name, axes }) => [
    fr`Les jeux de valeurs de \`${axes[0]}\` et ceux de \`${axes[1]}\` donnent tous deux \`${name}\`.`,
    fr`Retirez-le de l'un des deux.`,
  ],
  'set-and-in-sets': ({ name, axis }) => [
    fr`Le paramètre \`${name}\` est fixé, alors que chaque jeu de valeurs de \`${axis}\` le donne déjà.`,
    fr`Retirez-le ici, ou des jeux de valeurs.`,
  ],
  'axis-value-twice': ({ name, value }) => [
    fr`\`${name}\` reçoit deux fois la valeur ${value}.`,
    fr`Retirez le doublon.`,
  ],
  'values-never-together': () => fr`Aucun cas ne réunit toutes ces valeurs.`,
  'only-these-values': ({ name, values }) =>
    fr`Dans cette analyse, \`${name}\` ne prend que ces valeurs : ${someOf(values, 12)}.`,
  'no-cell-has-name': ({ name }) => fr`Rien ne s'appelle \`${name}\`.`,
  'trial-of-two-rules': ({ other }) => [fr`Un essai se joue avec une seule règle.`, fr`Retirez \`${other}\`.`],
  'trial-of-sweep': ({ name }) => [fr`Dans un essai, \`${name}\` n'a qu'une valeur.`, fr`Donnez-lui une seule valeur.`],
};
