/** The cube, its guide and its lesson. A stage has its name, and under `name?` its teaching. */

import { phrasebook } from "../core/phrasebook.js";

export const t = phrasebook(
  {
    cube: "The cube",
    keys: "The cube. A letter such as R turns its face, with Shift the other way. A digit before it picks the layer. Arrows turn the whole cube, and Backspace undoes.",
    how: "Drag a row to turn it, or drag beside the cube to look round it.",
    notation: "Turns",
    turn: "Turn",
    undo: "Undo",
    unreadable: "This cube has no such turn. Write them as in R U' F2.",
    turns: ["{count} turn", "{count} turns"],
    scramble: "The scramble",
    guide: "Guide",
    ask: "Show the next step",
    ask_sure: "A guided solve has no points, and is in no table.",
    apply: "Make these turns",
    lesson: "Learn to solve the cube",
    lesson_intro:
      "Keep white underneath, and solve it a layer at a time. Grey stickers do not matter yet.",
    play: "Try a whole cube.",
    stage: "Stage",
    this_case: "The turns for this case",
    show_me: "Show me",
    again: "Start again",
    another: "Another case",
    done: "That completes the stage.",
    reading:
      "U, D, L, R, F and B are the upper, down, left, right, front and back faces. A letter alone is a quarter turn clockwise, as you look at that face. With ' it is anticlockwise, and with 2 a half turn. x, y and z turn the whole cube like R, U and F.",
    hold: "White underneath",
    "white-cross": "White cross",
    "white-cross?":
      "Put the four white edges round the white centre, each with its other colour under the centre of that colour. Bring an edge to the top with white upwards, turn the top until it is over its place, and give that face a half turn.",
    "white-corners": "White corners",
    "white-corners?":
      "Turn the top until a white corner is over its place, and hold that place at the front right. Repeat the sequence until the corner drops in with white underneath. It also lifts out a corner that is in the wrong place.",
    "middle-layer": "Middle layer",
    "middle-layer?":
      "Find an edge on top that has no yellow, and turn it to the front, over the centre that it matches. The first sequence sends it down to the right, and the second to the left. Either also lifts out a wrong edge.",
    "yellow-cross": "Yellow cross",
    "yellow-cross?":
      "Look only at the yellow edges on top. Hold a line from left to right, or an angle at the back and left, and make the sequence. A dot becomes an angle, an angle a line, and a line the cross.",
    "yellow-face": "Yellow face",
    "yellow-face?":
      "If one corner has yellow on top, turn it to the front left. If none has, have yellow face left at that corner, and if two have, have it face you. Make the sequence, and look again.",
    "yellow-corners": "Yellow corners",
    "yellow-corners?":
      "Find two top corners that show one colour on the same side, and turn them to the back. Make the sequence, and then turn the top until the corners match. If no side has such a pair, the sequence gives you one.",
    "yellow-edges": "Yellow edges",
    "yellow-edges?":
      "Hold the finished side at the back, and make the sequence once or twice. If no side is finished, making it once finishes one.",
    "white-layer": "White layer (2×2)",
    "white-layer?":
      "The smallest cube has only corners. Choose a white one, and bring the other three beside it so that their sides match. Then go on with the yellow face and the yellow corners.",
  },
  {
    cube: "キューブ",
    keys: "キューブ。Rなどの文字でその面を回し、Shiftで逆に回します。先に数字を押すと層を選べます。矢印で持ち替え、Backspaceで元に戻します。",
    how: "列をドラッグして回します。外側をドラッグすると持ち替えます。",
    notation: "回転記号",
    turn: "回す",
    undo: "元に戻す",
    unreadable: "このキューブにない回し方です。R U' F2 のように書いてください。",
    turns: "{count}手",
    scramble: "スクランブル",
    guide: "ガイド",
    ask: "次の手順を見る",
    ask_sure: "ガイドを使うと得点はなく、ランキングにも載りません。",
    apply: "この手順で回す",
    lesson: "キューブの揃え方",
    lesson_intro: "白を下にして、1段ずつ揃えます。灰色の部分はまだ気にしなくてかまいません。",
    play: "通して挑戦する",
    stage: "段階",
    this_case: "この例の手順",
    show_me: "手本を見る",
    again: "やり直す",
    another: "別の例",
    done: "この段階は完成です。",
    reading:
      "U・D・L・R・F・Bは上・下・左・右・前・後ろの面です。文字だけならその面に向かって時計回りに90度、' が付けば反時計回り、2なら180度回します。x・y・zはR・U・Fと同じ向きに全体を持ち替えます。",
    hold: "白を下に",
    "white-cross": "白の十字",
    "white-cross?":
      "白いエッジ4つを、側面の色がセンターと合うように白センターの周りへ置きます。白が上を向くようにエッジを上段へ出し、入る場所の真上まで上面を回して、その面を180度回します。",
    "white-corners": "白のコーナー",
    "white-corners?":
      "白いコーナーを入る場所の真上へ運び、そこを右手前にして持ちます。白が下を向いて入るまで手順を繰り返します。違う場所のコーナーも同じ手順で取り出せます。",
    "middle-layer": "中段",
    "middle-layer?":
      "上段で黄色のないエッジを探し、同じ色のセンターに合わせて手前にします。右へ入れるなら1つ目、左なら2つ目の手順です。違うエッジを取り出すのにも使えます。",
    "yellow-cross": "黄色の十字",
    "yellow-cross?":
      "上面の黄色いエッジだけを見ます。直線なら横向きに、L字なら奥と左に置いて手順を回します。点はL字に、L字は直線に、直線は十字になります。",
    "yellow-face": "黄色の面",
    "yellow-face?":
      "黄色が上のコーナーが1つなら、それを左手前に置きます。0個なら左手前の黄色が左を、2個なら手前を向くようにします。手順を回して、もう一度確かめます。",
    "yellow-corners": "黄色のコーナー",
    "yellow-corners?":
      "側面の色が揃った上段のコーナー2つを奥に置いて手順を回し、上面を回して色を合わせます。揃った組がなければ、1回回すとできます。",
    "yellow-edges": "黄色のエッジ",
    "yellow-edges?":
      "完成した側面を奥にして、手順を1回か2回回します。完成した側面がなければ、1回回すとできます。",
    "white-layer": "白の1段（2×2）",
    "white-layer?":
      "2×2はコーナーだけです。白いコーナーを1つ決め、側面の色が合うように残りの3つを並べます。その後は黄色の面、黄色のコーナーへ進みます。",
  },
);
