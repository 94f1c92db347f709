/**
 * Where everything lies on the map. Territories that touch share the corners of their border, and
 * a link between two that do not is a lane. Straits part all six continents, to show them plainly.
 */

/** @typedef {[x: number, y: number]} Point */

export const [WIDTH, HEIGHT] = [1060, 690];

/** By continent: where its name goes, and each territory's middle followed by its corners. */
const CONTINENTS = {
  "north-america": {
    label: "92,392",
    alaska: "58,98 12,78 48,50 100,60 100,122 100,154 72,140 20,156 28,118",
    "northern-canada": "166,80 100,60 150,44 198,56 238,48 242,92 226,122 176,122 100,122",
    greenland: "338,52 274,34 328,12 396,18 388,62 360,104 326,114 302,72",
    "western-canada": "137,156 100,122 176,122 176,200 90,200 100,154",
    ontario: "213,168 176,122 226,122 232,146 252,160 252,216 204,200 176,200",
    quebec: "287,176 252,160 268,128 302,140 334,184 302,216 252,216",
    "western-us": "142,238 90,200 176,200 204,200 194,250 174,286 104,278 84,240",
    "eastern-us":
      "233,248 204,200 252,216 302,216 282,256 264,284 270,318 242,296 204,300 174,286 194,250",
    "central-america":
      "165,316 104,278 174,286 204,300 202,328 224,334 228,366 196,368 144,352 120,318",
  },
  "south-america": {
    label: "112,580",
    venezuela: "248,416 194,406 230,388 282,392 322,424 280,448 242,456 188,446",
    peru: "221,496 188,446 242,456 254,492 284,520 286,552 222,548 192,514 170,474",
    brazil:
      "314,486 322,424 374,456 368,500 348,546 316,578 286,552 284,520 254,492 242,456 280,448",
    argentina: "258,590 222,548 286,552 316,578 294,616 266,642 266,680 228,664 216,606",
  },
  europe: {
    label: "470,44",
    iceland: "428,130 388,126 410,104 458,106 468,144 440,168 398,162",
    scandinavia: "541,108 490,128 510,80 552,52 594,62 588,110 582,152 548,152 530,168 496,162",
    britain: "415,223 382,208 410,190 444,196 452,232 440,258 378,258",
    "central-europe": "527,219 478,222 498,194 546,186 574,188 574,254 532,264 496,268 478,258",
    "western-europe": "457,314 478,258 496,268 496,320 474,358 410,360 402,312 430,300 440,280",
    "southern-europe":
      "546,293 496,268 532,264 574,254 608,282 600,316 586,350 564,334 544,356 518,332 496,320",
    "eastern-europe":
      "619,176 594,62 630,74 662,62 658,150 660,220 652,276 608,282 574,254 574,188 582,152 588,110",
  },
  africa: {
    label: "450,584",
    "north-africa":
      "476,438 424,404 470,388 526,386 534,414 540,454 552,488 498,502 440,498 408,454",
    egypt: "576,420 526,386 562,392 610,388 624,450 540,454 534,414",
    "east-africa":
      "620,502 540,454 624,450 646,486 688,490 656,542 634,584 598,570 590,508 552,488",
    "central-africa": "551,529 552,488 590,508 598,570 560,576 514,568 498,502",
    "southern-africa": "570,610 514,568 560,576 598,570 634,584 618,630 584,672 544,674 520,620",
    madagascar: "700,614 676,592 714,564 732,600 718,656 678,664 666,630",
  },
  asia: {
    label: "1006,352",
    urals: "722,132 688,64 718,46 752,70 758,140 786,196 760,216 686,186 684,140",
    siberia: "794,112 752,70 776,34 834,28 836,102 832,170 828,214 786,196 758,140",
    yakutia: "878,68 834,28 880,38 930,36 916,104 836,102",
    kamchatka:
      "972,78 930,36 990,40 1040,66 1024,102 1020,152 998,120 970,138 968,186 922,170 926,140 916,104",
    baikal: "877,134 836,102 916,104 926,140 922,170 832,170",
    mongolia: "892,202 832,170 922,170 968,186 952,218 946,248 880,242 828,214",
    japan: "1019,238 1002,196 1034,182 1050,224 1042,272 994,294 982,264 996,236",
    "central-asia": "732,245 686,186 760,216 780,250 782,288 742,306 702,294 684,262",
    china:
      "858,276 786,196 828,214 880,242 946,248 950,290 924,328 856,326 818,302 782,288 780,250 760,216",
    "middle-east":
      "693,360 702,294 742,306 752,366 728,372 748,410 720,446 678,456 656,400 644,358 628,338 644,306",
    india: "798,348 742,306 782,288 818,302 856,326 848,370 824,398 802,446 778,394 752,366",
    "southeast-asia": "896,358 856,326 924,328 948,372 928,412 902,406 892,434 866,398 848,370",
  },
  oceania: {
    label: "782,560",
    indonesia: "862,494 812,484 846,466 880,462 914,476 906,520 862,532 826,518",
    "new-guinea": "997,475 950,456 990,444 1036,466 1046,514 1000,514 956,504",
    "western-australia": "901,604 844,594 884,570 916,554 946,562 948,650 906,648 856,662",
    "eastern-australia":
      "990,608 946,562 972,568 992,542 1014,578 1040,612 1022,666 976,676 948,650",
  },
};

/** Each is one line, but for the one that leaves the map on the left and comes back on the right. */
export const LANES = {
  "alaska kamchatka": "M22 104H2M1030 92H1058",
  "northern-canada greenland": "M236 70L296 56",
  "greenland ontario": "M312 92L238 154",
  "greenland quebec": "M334 106L304 150",
  "greenland iceland": "M364 90L402 120",
  "central-america venezuela": "M212 362L222 398",
  "brazil north-africa": "M368 462L416 456",
  "iceland scandinavia": "M460 132L498 130",
  "iceland britain": "M422 160L420 198",
  "scandinavia britain": "M502 156L440 204",
  "scandinavia central-europe": "M524 160L526 196",
  "britain central-europe": "M444 226L484 230",
  "britain western-europe": "M426 252L446 288",
  "western-europe north-africa": "M446 354L452 400",
  "southern-europe north-africa": "M522 330L502 392",
  "southern-europe egypt": "M582 342L578 396",
  "southern-europe middle-east": "M594 314L640 326",
  "eastern-europe urals": "M654 126L692 126",
  "eastern-europe central-asia": "M654 228L692 230",
  "eastern-europe middle-east": "M644 270L660 310",
  "egypt middle-east": "M610 410L660 396",
  "east-africa middle-east": "M660 492L686 448",
  "east-africa madagascar": "M646 548L688 590",
  "southern-africa madagascar": "M604 640L678 648",
  "kamchatka japan": "M962 164L1010 200",
  "mongolia japan": "M944 228L1002 232",
  "southeast-asia indonesia": "M888 422L878 468",
  "indonesia new-guinea": "M906 490L960 482",
  "indonesia western-australia": "M880 522L896 570",
  "new-guinea western-australia": "M966 500L928 564",
  "new-guinea eastern-australia": "M1010 508L994 552",
};

/** Where that lane leaves the map. @type {Record<string, Point>} */
export const ROUND_THE_WORLD = { alaska: [0, 104], kamchatka: [WIDTH, 92] };

/** @param {string} text */
const pointsIn = (text) =>
  text.split(" ").map((pair) => /** @type {Point} */ (pair.split(",").map(Number)));

export const continents = Object.entries(CONTINENTS).map(([name, { label, ...lands }]) => ({
  name,
  label: pointsIn(label)[0],
  territories: Object.entries(lands).map(([name, text]) => {
    const [middle, ...corners] = pointsIn(text);
    return { name, middle, corners };
  }),
}));

export const territories = Object.fromEntries(
  continents.flatMap((continent) => continent.territories.map((land) => [land.name, land])),
);

/** Those that the drawing joins to it, by a border or a lane. @param {string} name */
export function neighboursOf(name) {
  const own = territories[name].corners.map(String);
  return Object.keys(territories).filter((other) => {
    const shared = territories[other].corners.filter((corner) => own.includes(String(corner)));
    const hasLane = `${name} ${other}` in LANES || `${other} ${name}` in LANES;
    return other !== name && (shared.length > 1 || hasLane);
  });
}

/** A path through the corners, in which each side wavers in the same way from either end. @param {Point[]} corners */
export function outline(corners) {
  const sides = corners.map((corner, n) => {
    const next = corners[(n + 1) % corners.length];
    const [[x, y], [toX, toY]] = String(corner) < String(next) ? [corner, next] : [next, corner];
    const [dx, dy] = [toX - x, toY - y];
    const pulls = [1, 2].map((third) => {
      const sway = 0.2 * Math.sin(third * (x + toY) + 3 * y + toX);
      return [x + (dx * third) / 3 - dy * sway, y + (dy * third) / 3 + dx * sway].map(Math.round);
    });
    const isForwards = x === corner[0] && y === corner[1];
    return `C${(isForwards ? pulls : pulls.reverse()).join(" ")} ${next}`;
  });
  return `M${corners[0]}${sides.join("")}Z`;
}

/** The nearest territory in a direction, where straying sideways counts double. @param {string} name @param {import("../input.js").Way} way */
export function beside(name, { x: dx, y: dy }) {
  const [x, y] = territories[name].middle;
  const ahead = Object.values(territories).flatMap((land) => {
    const [byX, byY] = [land.middle[0] - x, land.middle[1] - y];
    const [along, across] = [byX * dx + byY * dy, Math.abs(byX * dy + byY * dx)];
    return along > across / 2 ? [{ name: land.name, far: along + 2 * across }] : [];
  });
  return ahead.sort((a, b) => a.far - b.far)[0]?.name ?? name;
}
