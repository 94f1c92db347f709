/** Starts the client. */

import { followAppearance } from "./core/appearance.js";
import { h } from "./core/dom.js";
import { startRouter } from "./core/router.js";
import { connectionBanner } from "./ui/connection.js";
import { header } from "./ui/header.js";

followAppearance();
const main = h("main", { id: "main", tabindex: -1 });
document.body.append(header(), connectionBanner(), main);
startRouter(main);
