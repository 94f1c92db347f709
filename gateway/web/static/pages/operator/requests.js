import { requestsBoard } from "../requests/board.js";
import { AS_OPERATOR, operatorPage } from "./frame.js";

export const open = true;

export const render = operatorPage("requests", (visit) => requestsBoard(visit, null, AS_OPERATOR));
