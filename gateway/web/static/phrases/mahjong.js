/** The names of mahjong tiles, by the tile or else by its suit. */

import { phrasebook } from "../core/phrasebook.js";

export const t = phrasebook(
  {
    m: "{number} of characters",
    p: "{number} of dots",
    s: "{number} of bamboos",
    f: "Flower {number}",
    y: "Season {number}",
    "1w": "East wind",
    "2w": "South wind",
    "3w": "West wind",
    "4w": "North wind",
    "1d": "Red dragon",
    "2d": "Green dragon",
    "3d": "White dragon",
  },
  {
    m: "{number}萬",
    p: "{number}筒",
    s: "{number}索",
    f: "花牌{number}",
    y: "季節牌{number}",
    "1w": "東",
    "2w": "南",
    "3w": "西",
    "4w": "北",
    "1d": "中",
    "2d": "發",
    "3d": "白",
  },
);
