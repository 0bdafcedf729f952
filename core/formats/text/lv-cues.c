#include "core/formats/text/lv-cues.h"

/* English, then French, then German; the French and German are model-translated. They are compared
 * as keys, so accents and most endings need no form of their own. Where two cues share a key, the
 * earlier has it. */
static const char *const cues[LV_N_CUES] = {
  [LV_CUE_FILLER] = "the, s, as, their, his, its, own, size, sized, grade, graded, quality, class, "
                    "classed, rated, rating, type, upgrade, upgraded, option, attached, troops, "
                    "divisional, support, supporting, armed, equipped, just, only, strong, n a, "
                    "who|which are|is, qui sont|est, formed, fielded|used|taken|counted as, "
                    "selections, categories, name, good, old, trusty, famous, "
                    "le, la, les, l, taille, qualité, amélioration, divisionnaire, seulement, "
                    "attaché, rattaché, équipé, "
                    "die, das, den, dem, als, nur, Größe, Qualität, Stufe, Aufwertung, Truppen",
  [LV_CUE_OF] =
      "of, from, in, at, for, to, by, on, aka, called, de, d, du, en, au, aux, pour, sur, "
      "von, vom, aus, zu, zur, für, auf",
  [LV_CUE_OF_THE] = "of the|my|his, des, de mes, der, meiner, von den",
  [LV_CUE_ARTICLE] = "a, an, un, une, ein, eine, einem, einen, einer, eines",
  [LV_CUE_AND] = "and, then, finally, lastly, et, puis, enfin, und, dann",
  [LV_CUE_PLUS] = "plus, as well as, along|together with, supported|backed|screened|covered by, "
                  "backed up by, ainsi que|qu, appuyé|soutenu par, sowie, dazu, außerdem",
  [LV_CUE_WITH] = "with, w, carrying, avec, mit",
  [LV_CUE_WITHOUT] = "without, w o, sans, ohne",
  [LV_CUE_INCLUDING] = "including, includes, incl, inc, of which|whom|them|these|those, dont, "
                       "y compris, d entre eux|elles, davon, darunter, inkl, inklusive",
  [LV_CUE_EXCEPT] = "except, except for, but, apart from, other than, bar, sauf, mais, à part, "
                    "außer, bis auf, aber",
  [LV_CUE_UNLESS] = "unless, otherwise, except where|as|when, default, stated, noted, marked, "
                    "specified, shown, indicated, where|if not, unless I say, "
                    "sauf mention|indication|précision|si, contraire, indiqué, précisé, défaut, "
                    "wenn|sofern|soweit|falls|wo nicht|nichts, anders, angegeben, vermerkt",
  [LV_CUE_ALL] = "all, every, both, all of them, tous, toutes, les deux, alle, beide",
  [LV_CUE_EVERYTHING] = "everything, everyone, everybody, all units|troops, all my|the units, "
                        "every unit, whole army|lot, throughout, tout, tout le monde, "
                        "toutes les unités, alles, alle Einheiten",
  [LV_CUE_REST] = "rest, others, remainder, remaining, else, autres, restlich, übrigen, anderen",
  [LV_CUE_EACH] = "each, ea, apiece, per, chacun, chaque, pièce, je, jeweils, jede, pro",
  [LV_CUE_SAME] = "same, ditto, identical, as above|before, copy, duplicate, likewise, twin, "
                  "idem, identique, même, pareil, gleich, identisch, wie oben, genauso, dito",
  [LV_CUE_VERB] =
      "is, are, has, have, be, being, get, contains, containing, comprises, comprising, "
      "consists|consisting|composed of, made up of, count|counts|counting as, "
      "commands, leads, est, sont, ont, comprend, comprenant, composé, compte, "
      "ist, sind, hat, haben, besteht, bestehend, umfasst",
  [LV_CUE_CHAT] =
      "I, im, ive, me, my, mine, we, our, us, you, your, he, she, it, they, them, this, "
      "that, these, those, there, here, who, which, what, when, how, so, because, "
      "since, please, drop me|us a line, hope, hopefully, sorry, can, could, would, will, ll, ve, "
      "am, was, "
      "were, been, do, does, did, got, should, still, let, some, very, really, "
      "j, moi, ma, mon, mes, nous, vous, votre, tu, il, elle, ils, ce, c, cette, voici, "
      "voilà, qui, que, qu, car, désolé, "
      "ich, mein, meine, meinen, mir, mich, wir, ihr, sie, es, hier, anbei, bitte, "
      "dass, weil, wird, werde, kann, leider",
  [LV_CUE_NOT] =
      "no, not, never, none, nothing, dont have, don|doesn|didn|isn|aren|haven|won|can t, "
      "cannot, pas, aucun, non, kein, keine, nicht, nichts",
  [LV_CUE_MAYBE] = "or, either, maybe, perhaps, possibly, probably, might, if, tbc, tbd, optional, "
                   "unsure, undecided, alternative, alternatively, ou, si, peut être, "
                   "éventuellement, oder, vielleicht, eventuell, evtl, falls, wenn, wahlweise",
  [LV_CUE_CHANGE] = "instead, swap, swapped, swapping, switch, replace, replaced, replacing, drop, "
                    "dropped, dropping, remove, removed, scratch, scrap, strike, delete, deleted, "
                    "cancel, cancelled, ignore, disregard, forget, forgot, minus, lose, ditch, "
                    "take|leave|left out, make, change, changed, correction, actually, oops, typo, "
                    "mistake, meant, should be|read|say, rather, downgrade, downgraded, move, "
                    "second thoughts, remplace, remplacer, remplacez, enlève, enlever, enlevez, "
                    "retire, retirer, retirez, supprime, supprimer, au lieu, à la place, "
                    "finalement, plutôt, oublié, erreur, statt, anstatt, stattdessen, ersetze, "
                    "ersetzt, streiche, gestrichen, tausche, entfällt, raus, doch, vergessen, "
                    "Korrektur, Änderung",
  [LV_CUE_ADD] =
      "add, added, adding, also, another, extra, additional, further, too, as well, more, "
      "ajoute, ajouter, ajoutez, aussi, encore, supplémentaire, noch, auch, zusätzlich, "
      "weitere",
  [LV_CUE_REVISED] =
      "new|old|previous|earlier|final list|version|one, corrected, updated, revised, "
      "amended, supersedes, resubmission, use this, nouvelle liste|version, corrigé, "
      "neue Liste|Version, korrigiert",
  [LV_CUE_POSTSCRIPT] = "PS, P S, PPS, NB, edit, update, Nachtrag",
  [LV_CUE_UNIT] = "unit, unité, Einheit",
  [LV_CUE_QUANTITY] = "qty, quantity, count, nombre, quantité, Anzahl",
  [LV_CUE_TIMES] = "times, off, lots of, fois, mal",
  [LV_CUE_NUMBERED] = "nr, n, number, numéro, Nummer",
  [LV_CUE_DIVISION] = "Division, Div, Divn",
  [LV_CUE_ALLY] = "ally, allied, allied army, allié, Verbündete",
  [LV_CUE_LED_BY] = "under, under command, under the command, led|commanded by, sous, "
                    "aux ordres, sous les ordres, commandé|mené par, unter, geführt von",
  [LV_CUE_GENERAL] = "General, Gen, Division|Div|Divisional commander|cmdr|cdr|general|command|HQ, "
                     "généraux, Général de division, Divisionskommandeur, Divisionsgeneral",
  [LV_CUE_LEADER] = "Commander, Cmdr, Cdr, leader, commanding, in command|charge, Commandant, "
                    "Befehlshaber, Kommandeur, Kommandant, Führung",
  [LV_CUE_COMMANDER] =
      "Army|Corps|overall|force commander|cmdr|cdr|general|command|HQ|leader, "
      "C in C, C i C, CinC, CiC, HQ, headquarters, commander in chief, "
      "Général|Commandant en chef, commandant|chef d armée, commandant de l armée, "
      "état major, QG, Oberbefehlshaber, Oberbefehl, Oberkommando, "
      "Armeekommandeur, Armeeführer, Armeegeneral",
  [LV_CUE_POINTS] = "points, pts, pt, p, pointer, cost, price, coût, prix, Punkte, Pkt, Kosten",
  [LV_CUE_TOTAL] =
      "total, tot, grand|army total, totals, totalling, comes|come|came to, comes in at, "
      "adds up to, I make it|that, in all, altogether, spent, used, sum, soit, "
      "ça fait, Summe, Gesamt, Gesamtsumme, Gesamtpunkte, insgesamt, zusammen, macht",
  [LV_CUE_SUBTOTAL] = "subtotal, sub total, Division|Div|Divisional|Brigade total, total division, "
                      "sous total, Zwischensumme, Summe Division",
  [LV_CUE_LIMIT] = "limit, max, maximum, budget, out of, cap, allowed, allowance, game size, "
                   "plafond, Punktelimit, Punktlimit, Obergrenze, maximal",
  [LV_CUE_LIST] = "army, list, force, roster, entry, order of battle, OOB, orbat, armée, "
                  "ordre de bataille, Armee, Heer, Armeeliste, Aufstellung",
  [LV_CUE_AGAINST] = "against, vs, versus, beat, facing, fight, contre, gegen",
  [LV_CUE_GREETING] =
      "hi, hello, dear, hey, hiya, morning, evening, afternoon, greetings, bonjour, "
      "bonsoir, salut, cher, hallo, moin, servus, lieber, guten Tag|Abend|Morgen",
  [LV_CUE_FAREWELL] =
      "thanks, thank you, thx, ta, cheers, regards, rgds, best, best wishes, all the best, "
      "kind|best|warm regards, many thanks, yours, yours sincerely|faithfully|truly, "
      "sincerely, see you, sent from, bye, merci, cordialement, bien cordialement, "
      "amicalement, amitiés, bien à vous|toi, à bientôt, envoyé de, danke, Gruß, "
      "Grüße, viele|beste|liebe|schöne Grüße, mit freundlichen Grüßen, MfG, LG, VG, "
      "bis bald|dann, gesendet",
  [LV_CUE_AUTHOR] = "submitted|entered|posted by, my name is, entry|list for|from, je m appelle, "
                    "liste de, mein Name ist, Liste von",
  [LV_CUE_CLUB] = "club, society, wargames, wargamers, wargaming, gamers, association, cercle, "
                  "Verein, Tabletop",
  [LV_CUE_EVENT] = "tournament, tourney, competition, comp, open, cup, trophy, challenge, league, "
                   "event, game, rules, fast play, tournoi, coupe, Turnier, Pokal",
};

static const char *const numbers[] = {
  "one, single, a single|lone, un|une seul",
  "two, pair, brace, couple, a pair|brace|couple, twice, deux, zwei",
  "three, a trio, trois, drei",
  "four, quatre, vier",
  "five, cinq, fünf",
  "six, half a dozen, sechs",
  "seven, sept, sieben",
  "eight, huit, acht",
  "nine, neuf, neun",
  "ten, dix, zehn",
};

static const char *const ordinals[] = {
  "first, premier, erste",
  "second, II, deuxième, zweite",
  "third, III, troisième, dritte",
  "fourth, IV, quatrième, vierte",
  "fifth, cinquième, fünfte",
  "sixth, VI, sixième, sechste",
  "seventh, VII",
  "eighth, VIII",
  "ninth, IX",
};

void
lv_cues_foreach (LvCueFunc func, gpointer data)
{
  for (LvCue cue = 0; cue < LV_N_CUES; cue++)
    if (cues[cue] != NULL)
      func (cues[cue], cue, 0, data);
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    func (numbers[i], LV_CUE_NUMBER, (int) i + 1, data);
  for (guint i = 0; i < G_N_ELEMENTS (ordinals); i++)
    func (ordinals[i], LV_CUE_ORDINAL, (int) i + 1, data);
}

gboolean
lv_is_ordinal_ending (const char *letters)
{
  static const char *const endings[] = { "st",  "nd", "rd",   "th", "e",   "er",  "re", "ere",
                                         "eme", "me", "ieme", "te", "ter", "tes", "d",  NULL };

  return g_strv_contains (endings, letters);
}
