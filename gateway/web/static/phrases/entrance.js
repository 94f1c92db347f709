/** Joining, signing in, and taking a link's seat. */

import { phrasebook } from "../core/phrasebook.js";

export const t = phrasebook(
  {
    broken_link:
      "This link is not whole. Ask for it again, and open all of it, with the part after the #.",
  },
  {
    broken_link: "リンクが途中で切れています。#以降も含めたリンク全体を開いてください。",
  },
);
