/** A guest's invitation, as a picture to send. It is in their language, whatever the page is in. */
import { loadCatalogue } from "../../../shared/catalogue";
import { inContext, inLanguage, t } from "../../../shared/i18n";
import type { Invitations, Invitee } from "../../../shared/wire";
import { column, gap, over, type Part, row, spring } from "./blocks";
import { type Picture, picture } from "./canvas";
import { fontsReady, heading, INK, text } from "./lettering";
import { card, mask, wax } from "./ornaments";

/** One sentence, with each name on a line of its own wherever the language puts it. */
function request(party: string, guest: string): Part[] {
  const gaps = { guest: "{guest}", party: "{party}" };
  return t("The pleasure of the company of {guest} is requested at {party}", gaps)
    .split(/\s*(\{\w+\})\s*/)
    .map((piece) => {
      if (piece === gaps.guest) return text(guest, 84, { face: "name" });
      if (piece === gaps.party) return column([gap(6), text(party, 64, { face: "display", colour: INK.gold })]);
      return piece && text(piece, 32, { face: "italic", colour: INK.muted });
    });
}

function lettering(party: Invitations, { name, worded }: Invitee): Part[] {
  const detail = (label: string, words: string) =>
    words && column([gap(18), text(label, 26, { face: "display", colour: INK.gold }), text(words, 40)]);
  return [
    ...request(party.name, name),
    detail(t("When"), party.when),
    detail(t("Where"), party.place),
    detail(t(inContext("what to wear", "Dress")), party.dress),
    worded.title && spring(38),
    worded.title &&
      column([
        heading(t("You will come as")),
        text(worded.title, 46, { face: "italic" }),
        worded.character && text(worded.character, 30, { colour: INK.muted }),
      ]),
    spring(38),
    heading(t("The game")),
    ...worded.rules.map((rule) => column([text(rule, 29, { lines: 3 }), gap(12)])),
  ];
}

export async function invitationPicture(party: Invitations, guest: Invitee): Promise<Picture> {
  const unanswered = () => Promise.reject(new Error(t("The laptop did not answer. Check your Wi-Fi and try again.")));
  await Promise.all([fontsReady(), loadCatalogue(guest.language).catch(unanswered)]);
  const inTheirs = <T>(word: () => T) => inLanguage(guest.language, word);
  const seal = column([
    inTheirs(() => text(t("Your seal"), 24, { face: "display", colour: INK.gold, width: 150, lines: 1 })),
    text(guest.seal, 60, { face: "digits" }),
  ]);
  const [ace, jack] = await inTheirs(() => Promise.all([card("assassin", 160, -8), card("magistrate", 160, 8)]));
  const parts = [
    await mask(200),
    spring(22),
    ...inTheirs(() => lettering(party, guest)),
    spring(22),
    row([ace, over(wax(250), seal), jack], 270, 0.5),
    gap(22),
    text(guest.worded.at_the_door, 28, { face: "italic", colour: INK.muted, width: 720 }),
  ];
  // Translators: a file's name.
  return picture(t("Invitation for {name}", { name: guest.name }), parts, guest.language);
}
