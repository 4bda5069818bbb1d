/** What to try when phones cannot reach the laptop, in the words of the laptop's own system. */
import { type Message, msg, t } from "../../shared/i18n";
import type { HostMe, LaptopView, PartyView } from "../../shared/wire";
import { type Advice, type Step, wordedAdvice } from "./steps";

type System = LaptopView["system"];

const JOIN: Record<System, Message> = {
  // Translators: use Windows' own wording for its menus and buttons.
  windows: msg("On the laptop, click the network icon at the right of the taskbar, and join the party's Wi-Fi."),
  // Translators: use macOS's own wording for its menus and buttons.
  mac: msg("On the laptop, click the Wi-Fi icon in the menu bar, and join the party's Wi-Fi."),
  // Translators: use GNOME's own wording for its menus and buttons.
  linux: msg("On the laptop, open Settings, then Wi-Fi, and join the party's Wi-Fi."),
};

const VPN: Record<System, Message> = {
  // Translators: use Windows' own wording for its menus and buttons.
  windows: msg("On the laptop, disconnect in the VPN's own app, or under Settings, Network & internet, VPN."),
  // Translators: use macOS's own wording for its menus and buttons.
  mac: msg("On the laptop, disconnect in the VPN's own app, or under System Settings, VPN."),
  // Translators: use GNOME's own wording for its menus and buttons.
  linux: msg("On the laptop, disconnect in the VPN's own app, or under Settings, Network, VPN."),
};

const HOTSPOT: Record<System, Advice> = {
  windows: {
    lines: [
      // Translators: use Windows' own wording for its menus and buttons.
      msg("On the laptop, open Settings, Network & internet, Mobile hotspot, and turn it on."),
      msg("Join the phone to it, with the name and password shown there."),
    ],
    note: msg("It takes only 8 devices, and the laptop needs a connection of its own to share."),
  },
  mac: {
    lines: [
      msg("Connect the Mac to a router or an iPhone by cable. It cannot share the Wi-Fi that it is on."),
      // Translators: use macOS's own wording for its menus and buttons.
      msg("Open System Settings, General, Sharing, Internet Sharing."),
      msg("Share the cable's connection to Wi-Fi, set a password and turn it on."),
      msg("Join the phone to it."),
    ],
    note: msg("It may take only a few phones."),
  },
  linux: {
    lines: [
      // Translators: use GNOME's own wording for its menus and buttons.
      msg("On the laptop, open Settings, then Wi-Fi, and choose Turn On Wi-Fi Hotspot."),
      msg("Join the phone to it, with the name and password shown there."),
    ],
    note: msg(
      "It needs no internet, but may take only a few phones. Some desktops have it in the network icon's menu.",
    ),
  },
};

const hotspot = (system: System): Step => ({
  id: "hotspot",
  title: t("Make the laptop a hotspot"),
  ...wordedAdvice(HOTSPOT[system]),
});

const lastResorts = (): Step[] => [
  {
    id: "router",
    title: t("Use a spare router, or a phone's hotspot"),
    lines: [t("Join the laptop and every phone to it. It needs no internet.")],
    note: t("A router suits a whole party. A phone's hotspot may take only 5 to 10 devices."),
  },
  {
    id: "real-cards",
    title: t("Play with real cards"),
    // Translators: "Real cards" and "Round" are labels on this console.
    lines: [t("Choose Real cards under Round. The laptop is then the clock and the board, and needs no Wi-Fi.")],
  },
];

function firewall({ system, program, port }: LaptopView, onHotspot: boolean): Step[] {
  const named = { id: "firewall", title: t("Let it through the firewall") };
  if (system === "mac") {
    const lines = [
      // Translators: use macOS's own wording for its menus and buttons.
      t("On the laptop, open System Settings, Network, Firewall. If it is off, this is not the cause."),
      // Translators: use macOS's own wording for its menus and buttons.
      t("Click Options, and turn off “Block all incoming connections”."),
      // Translators: use macOS's own wording for its menus and buttons.
      t("Set {program} to “Allow incoming connections”, and click OK.", { program }),
    ];
    // Translators: use macOS's own wording for its menus and buttons.
    const note = t("Before macOS 13, it is under System Preferences, Security & Privacy, Firewall.");
    return [{ ...named, lines, note }];
  }
  if (system === "linux") {
    return [
      {
        ...named,
        lines: [t("On Ubuntu, Mint or Debian, type this into a terminal on the laptop:")],
        command: `sudo ufw allow ${port}/tcp`,
        note: t("If it has no such command, try the next."),
      },
      {
        id: "firewalld",
        title: t("Let it through firewalld"),
        lines: [t("On Fedora or openSUSE, type this instead. It lasts until the laptop restarts.")],
        command: `sudo firewall-cmd --add-port=${port}/tcp`,
      },
    ];
  }
  const allow: Step = {
    ...named,
    lines: [
      // Translators: use Windows' own wording for its menus and buttons.
      t("On the laptop, click Start, type “Allow an app through Windows Firewall” and open it."),
      // Translators: use Windows' own wording for its menus and buttons.
      t("Click Change settings."),
      onHotspot
        ? // Translators: use Windows' own wording for its menus and buttons.
          t("Tick every line for {program}, with both its Private and Public boxes, and click OK.", { program })
        : // Translators: use Windows' own wording for its menus and buttons.
          t("Tick every line for {program}, with its Private box, and click OK.", { program }),
    ],
    note: t("An antivirus program may have a firewall of its own. Allow it there too."),
  };
  const trust: Step = {
    id: "private",
    title: t("Tell Windows that this Wi-Fi is private"),
    lines: [
      // Translators: use Windows' own wording for its menus and buttons.
      t("On the laptop, open Settings, Network & internet, and click Properties beside your network."),
      // Translators: use Windows' own wording for its menus and buttons.
      t("Under Network profile, choose Private."),
    ],
    note: t("Windows keeps phones out on a network that it takes for public. Do this only on one that you trust."),
  };
  return onHotspot ? [allow] : [allow, trust];
}

export function noNetworkSteps({ system }: LaptopView): Step[] {
  const join = {
    id: "join",
    title: t("Join the Wi-Fi"),
    lines: [t(JOIN[system])],
    note: t("This page notices in a few seconds."),
  };
  // Only Linux makes a hotspot with no connection to share.
  return [join, ...(system === "linux" ? [hotspot(system)] : []), ...lastResorts()];
}

/** The likeliest cause first. */
export function noPhoneSteps({ laptop, address, addresses }: HostMe, party: PartyView): Step[] {
  const onHotspot = addresses.some((each) => each.address === address && each.kind === "hotspot");
  const seenVpn = addresses.find(({ kind }) => kind === "vpn");
  const sameWifi: Step = {
    id: "same-wifi",
    title: onHotspot ? t("Put the phone on the laptop's hotspot") : t("Put the phone on the laptop's Wi-Fi"),
    lines: [
      t("Check that the network's name is the same on both."),
      t("Turn off the phone's mobile data, and scan again. If it warns of no internet, stay connected."),
    ],
  };
  const proxy: Step = {
    id: "proxy",
    title: t("Check the public address"),
    lines: [
      t("Links start with {address}, from --public-url. It must lead to port {port} of the laptop.", {
        address: party.address,
        port: String(laptop.port),
      }),
    ],
  };
  const vpn: Step = {
    id: "vpn",
    title: t("Turn off any VPN"),
    lines: [t(VPN[laptop.system]), t("Do the same on the phone, and scan again.")],
    ...(seenVpn && { note: t("The laptop has a connection that looks like one: {name}.", { name: seenVpn.name }) }),
  };
  const safari: Step = {
    id: "safari",
    title: t("If an iPhone says that the page is not secure"),
    lines: [
      // Translators: use the iPhone's own wording for its menus and buttons.
      t("Tap Continue, if it is offered."),
      // Translators: use the iPhone's own wording for its menus and buttons.
      t("If not, open the iPhone's Settings, Apps, Safari, and turn off “Not Secure Connection Warning” for tonight."),
    ],
    note: t("Safari says this of any address that starts with http."),
  };
  const apart: Step = {
    id: "guest-network",
    title: t("Leave a guest network"),
    lines: [
      t("Guest, hotel and office Wi-Fi often keep devices apart. Put the laptop and the phone on the main network."),
    ],
    note: t("On your own router, you can turn off the setting called AP isolation or client isolation."),
  };
  const other: Step = {
    id: "other-address",
    title: t("Try the laptop's other address"),
    // Translators: "Set up" and "Network" are labels on this console.
    lines: [t("Under Set up, Network, choose another address. Then scan the new code.")],
  };
  return [
    sameWifi,
    ...(laptop.public_url ? [proxy] : []),
    ...(seenVpn ? [vpn] : []),
    ...firewall(laptop, onHotspot),
    ...(party.address.startsWith("http:") ? [safari] : []),
    ...(onHotspot ? [] : [apart]),
    ...(seenVpn ? [] : [vpn]),
    ...(addresses.length > 1 ? [other] : []),
    ...(onHotspot ? [] : [hotspot(laptop.system)]),
    ...lastResorts(),
  ];
}
