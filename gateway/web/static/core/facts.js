/** What the server wrote into the document. @type {Record<string, any>} */
export const facts = JSON.parse(document.documentElement.dataset.facts ?? "{}");
