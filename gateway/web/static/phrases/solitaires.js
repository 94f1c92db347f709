/** Klondike and mahjong solitaire. */

import { phrasebook } from "../core/phrasebook.js";

export const t = phrasebook(
  {
    undo: "Undo",
    holding: "Holding: {name}",
    klondike: "The cards",
    klondike_keys:
      "The cards. Arrows move, Enter plays or picks up, 1 to 7 and F send a card to a column or its foundation, D draws and U undoes.",
    finish: "Finish",
    pile_stock: "Stock",
    pile_waste: "Waste",
    pile_F: "Foundation",
    column: "Column {number}",
    face_down: "face down",
    empty: "empty",
    home: "{count} of 52 home",
    passes_left: ["{count} more pass", "{count} more passes"],
    last_pass: "Last pass",
    score: "Score {score}",
    mahjong: "The tiles",
    mahjong_keys:
      "The tiles. Arrows go through the free ones, Enter takes one, S shuffles and U undoes.",
    shuffle: "Shuffle",
    shade: "Shade the tiles that are not free",
    tiles_left: "{count} tiles left",
    pairs: ["{count} pair is free", "{count} pairs are free"],
    stuck: "No pair is free",
  },
  {
    undo: "元に戻す",
    holding: "選択中：{name}",
    klondike: "カード",
    klondike_keys:
      "カード。矢印で移動、Enterで動かすか選択、1〜7とFで列や組札へ、Dでめくり、Uで元に戻します。",
    finish: "仕上げる",
    pile_stock: "山札",
    pile_waste: "めくった札",
    pile_F: "組札",
    column: "{number}列目",
    face_down: "裏向き",
    empty: "空",
    home: "組札 {count}/52",
    passes_left: "あと{count}巡",
    last_pass: "最後の1巡",
    score: "スコア {score}",
    mahjong: "牌",
    mahjong_keys: "牌。矢印で取れる牌を移動、Enterで選択、Sで混ぜ直し、Uで元に戻します。",
    shuffle: "混ぜ直す",
    shade: "取れない牌を暗くする",
    tiles_left: "残り{count}枚",
    pairs: "取れる組は{count}つ",
    stuck: "取れる組がありません",
  },
);
