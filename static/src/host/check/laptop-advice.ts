/** What to try about sleep, sound and the disk, in the words of the laptop's own system. */
import { inContext, type Message, msg, t } from "../../shared/i18n";
import type { LaptopView } from "../../shared/wire";
import { type Advice, type Step, wordedAdvice } from "./steps";

type System = LaptopView["system"];

const SLEEP: Record<System, Advice> = {
  windows: {
    lines: [
      // Translators: use Windows' own wording for its menus and buttons.
      msg("On the laptop, open Settings, System, Power & battery."),
      // Translators: use Windows' own wording for its menus and buttons.
      msg("Set the screen and sleep times to Never, for when it is plugged in."),
    ],
    // Translators: use Windows' own wording for its menus and buttons.
    note: msg("In Windows 10, the page is called Power & sleep."),
  },
  mac: {
    lines: [
      // Translators: use macOS's own wording for its menus and buttons.
      msg("On the laptop, open System Settings, Lock Screen."),
      // Translators: use macOS's own wording for its menus and buttons.
      msg("Set “Turn display off on power adapter when inactive” to Never."),
    ],
    // Translators: use macOS's own wording for its menus and buttons.
    note: msg("Before macOS 13, it is under System Preferences, Battery."),
  },
  linux: {
    lines: [
      // Translators: use GNOME's own wording for its menus and buttons.
      msg("On the laptop, open Settings, then Power."),
      // Translators: use GNOME's own wording for its menus and buttons.
      msg("Turn off Automatic Suspend, and screen blanking."),
    ],
  },
};

const OUTPUT: Record<System, Message> = {
  // Translators: use Windows' own wording for its menus and buttons.
  windows: msg("Open Settings, System, Sound. Under Output, choose the TV or your speaker, and turn it up."),
  // Translators: use macOS's own wording for its menus and buttons.
  mac: msg("Open System Settings, Sound. Under Output, choose the TV or your speaker, and turn it up."),
  // Translators: use GNOME's own wording for its menus and buttons.
  linux: msg("Open Settings, then Sound. Under Output, choose the TV or your speaker, and turn it up."),
};

// The herald speaks the party's language, which is the console's too.
const VOICE: Record<System, Message> = {
  // Translators: name your own language in place of English. Use Windows' own wording for its menus.
  windows: msg("Open Settings, Time & language, Speech, and add an English voice."),
  // Translators: name your own language in place of English. Use macOS's own wording for its menus.
  mac: msg("Open System Settings, Accessibility, Spoken Content, and download an English system voice."),
  // Translators: the packages' names stay as they are.
  linux: msg("Install the packages speech-dispatcher and espeak-ng, and use Firefox."),
};

const SPACE: Record<System, Message[]> = {
  windows: [
    // Translators: use Windows' own wording for its menus and buttons.
    msg("On the laptop, empty the Recycle Bin."),
    // Translators: use Windows' own wording for its menus and buttons.
    msg("Open Settings, System, Storage, and remove Temporary files."),
  ],
  mac: [
    // Translators: use macOS's own wording for its menus and buttons.
    msg("On the laptop, empty the Trash."),
    // Translators: use macOS's own wording for its menus and buttons.
    msg("Open System Settings, General, Storage, and delete something large."),
  ],
  linux: [
    // Translators: use GNOME's own wording for its menus and buttons.
    inContext("Linux", "On the laptop, empty the Trash."),
    // Translators: use GNOME's own wording for its menus and buttons.
    msg("Delete something large. Disk Usage Analyzer shows what takes the space."),
  ],
};

export const sleepSteps = ({ system }: LaptopView): Step[] => [
  { id: "sleep", title: t("Turn off sleep for tonight"), ...wordedAdvice(SLEEP[system]) },
];

export const soundSteps = ({ system }: LaptopView): Step[] => [
  { id: "output", title: t("If it plays from the laptop, or a TV on its cable"), lines: [t(OUTPUT[system])] },
  {
    id: "smart-tv",
    title: t("If it plays in a smart TV's own browser"),
    // Translators: "Sound" and "Play on" are labels on this console.
    lines: [t("Turn the TV up with its remote. If it stays silent, choose the laptop under Sound, Play on.")],
  },
];

export const voiceSteps = ({ system }: LaptopView): Step[] => [
  {
    id: "voice",
    title: t("Give the laptop a voice"),
    lines: [t(VOICE[system]), t("Close the browser, and open the console again.")],
    note: t("This needs the internet once. Without a voice, the TV still shows the words."),
  },
];

export function diskSteps({ system, disk_low }: LaptopView, cannotSave: boolean): Step[] {
  const space = { id: "space", title: t("Free some space"), lines: SPACE[system].map((line) => t(line)) };
  const others = [
    {
      id: "holders",
      title: t("Close whatever may hold the save file"),
      lines: [t("Pause any backup, cloud sync or virus scan on the laptop. Saving starts again by itself.")],
    },
    {
      id: "drive",
      title: t("Check the drive"),
      lines: [t("If the party is kept on a USB stick or a network drive, check that it is connected and not locked.")],
    },
  ];
  if (!cannotSave) return [space];
  return disk_low ? [space, ...others] : [...others, space];
}
