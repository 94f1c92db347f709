import { myself } from "../../core/session.js";
import { requestsBoard } from "../requests/board.js";
import { frame } from "./frame.js";

/** @param {import("../../core/router.js").Visit} visit */
export const render = (visit) => frame(visit, "requests", requestsBoard(visit, myself().id));
