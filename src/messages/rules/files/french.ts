import type { Translation } from '../../catalogue.js';
import { didYouMean, fr, numeral } from '../../french-style.js';
import { typed } from '../quoting.js';
import type { english } from './english.js';

export const french: Translation<typeof english> = {
  'no-shipped-rule': ({ name, near, path }) => [
    fr`Aucune règle fournie ne s'appelle \`${name}\`.`,
    near.length > 0
      ? fr`Vouliez-vous écrire ${near.map(typed).join(' ou ')} ?`
      : fr`Pour un fichier à vous, écrivez \`${path}\` ; pour un jet, \`2d6\`.`,
  ],
  'data-given-as-rule': ({ file }) => [
    fr`${file} n'est pas une règle.`,
    fr`Un plan se donne à son paramètre, comme dans \`ground=${file}\`.${/\.map$/i.test(file) ? '' : ' Un tableau de personnages se donne comme liste de personnages.'}`,
  ],
  'rule-file-too-large': ({ file, megabytes }) => [
    fr`${file} est trop volumineux : la limite est de ${numeral(megabytes)} Mo par fichier.`,
    fr`Découpez-le avec \`use\`.`,
  ],
  'expression-too-long': ({ megabytes }) =>
    fr`Cette expression est trop longue : la limite est de ${numeral(megabytes)} Mo.`,
  'program-too-large': ({ limit }) => [
    fr`Cette règle est trop grande une fois chaque appel développé : la limite est de ${numeral(limit)} termes.`,
    fr`Appelez la fonction dans une boucle, au lieu de répéter les appels.`,
  ],
  'rule-without-output': () => [
    fr`Cette règle n'a aucune sortie.`,
    fr`Déclarez ce qu'il faut afficher : \`output touche = d20 >= 10\`. Un fichier d'éléments communs ne sert qu'avec \`use\`.`,
  ],
  'second-rule-title': () => [fr`Un fichier ne contient qu'une règle.`, fr`Supprimez cette ligne.`],
  'circular-use': ({ files }) => [
    fr`Ces fichiers s'utilisent les uns les autres, en boucle : ${files.join(' → ')}.`,
    fr`Déplacez ce qu'ils ont en commun dans un troisième fichier.`,
  ],
  'rule-translation-unused': ({ nearest }) => [
    fr`Ce texte ne figure pas dans la règle : sa traduction n'est donc pas utilisée.`,
    didYouMean(nearest) ?? fr`Recopiez à l'identique le titre, le libellé, le choix ou la note.`,
  ],
};
