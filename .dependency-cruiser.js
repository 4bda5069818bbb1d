// The rules for imports between the pages' modules. Imports of types count too.
export default {
  forbidden: [
    { name: "no-circles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "no-game-imports-another",
      severity: "error",
      from: { path: "^static/src/games/([^/]+)/" },
      to: { path: "^static/src/", pathNot: "^static/src/(shared/|games/contract|games/$1/)" },
    },
    {
      name: "table-games-only-through-the-registry",
      severity: "error",
      from: { pathNot: "^static/src/games/(registry|[^/]+/)" },
      to: { path: "^static/src/games/[^/]+/", pathNot: "^static/src/games/masquerade/" },
    },
    {
      name: "shared-imports-only-shared",
      severity: "error",
      from: { path: "^static/src/shared/" },
      to: { path: "^static/src/", pathNot: "^static/src/shared/" },
    },
  ],
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
