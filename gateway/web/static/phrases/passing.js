/** Passing one device round a table. */

import { phrasebook } from "../core/phrasebook.js";

export const t = phrasebook(
  {
    pass_to: "Pass the device to {name}.",
    claim: "I am {name}: show my hand",
    cover: "Cover my hand",
  },
  {
    pass_to: "端末を{name}に渡してください。",
    claim: "{name}の手札を見る",
    cover: "手札を隠す",
  },
);
