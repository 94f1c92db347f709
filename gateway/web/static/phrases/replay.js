/** The replay pages. */

import { phrasebook } from "../core/phrasebook.js";

export const t = phrasebook(
  {
    replay: "Replay",
    title: "Replay: {game}",
    record: "Record",
    to_match: "Match page",
    unfinished: "This match has not ended.",
    file: "Drop a record file here, or choose one",
    file_hint:
      "It is checked in this browser. To draw the board, its moves may go to this server's referee.",
    address: "A match's address or id",
    open: "Open",
    no_id: "That has no match id in it.",
    yours: "Your latest matches",
    too_large: "{name} is over {limit} MiB, which is too large for a record.",
    not_json: "{name} is not whole JSON, so it is no record file.",
    not_a_record: "{name} is not a record in the format {format}.",
    no_board:
      "The board cannot be drawn from this file here. The command scoresheet replay draws any record.",
    check: "The record",
    no_crypto: "This browser cannot check signatures here. That needs HTTPS, and Ed25519.",
    intact: "Record intact",
    intact_so_far: "Intact as far as it goes",
    not_intact: "Record broken",
    holds: "The record is intact.",
    holds_so_far: "The record is intact as far as it goes.",
    events: [
      "{count} event matches its hash, and the server has signed it.",
      "All {count} events match their hashes and form one chain, which the server has signed.",
    ],
    rolls: [
      "{count} roll follows from links that were promised beforehand.",
      "All {count} rolls follow from links that were promised beforehand.",
    ],
    opened: [
      "{count} sealed part has been opened, and is what was sealed.",
      "{count} sealed parts have been opened, and are what was sealed.",
    ],
    proof: "It is match {place} of {size} in a checkpoint that the server has signed.",
    seat: "Seat {number}",
    signed: "signed {signed} of {commands} commands.",
    own_links: "Held their own dice links.",
    server_links: "The server held their dice links.",
    not_ended: "It stops before the end of the match.",
    sealed: [
      "{count} part is still sealed, and so unchecked.",
      "{count} parts are still sealed, and so unchecked.",
    ],
    no_proof: "It has no checkpoint proof. A record gains one within seconds of its end.",
    foreign_proof:
      "Its checkpoint is signed by none of the keys in use, so it proves nothing here.",
    other_server: "If it comes from another server, give that server's key below.",
    key_fetched:
      "The key came from this server just now, so this takes the server's word for which key is its own:",
    key_given: "The key is the one that you gave:",
    own_key: "A server key that you got elsewhere",
    own_key_hint: "In hex. Put spaces between several.",
    not_a_key: "A key is 64 hex digits.",
    check_again: "Check again",
    unchecked: "What this does not check",
    unchecked_rules:
      "The rules: whether each move was legal, and the scores, shuffles and clocks right. This page's own code also comes from the server. For all of that, download the record and run:",
    unchecked_word:
      "Names, times, unsigned commands and whose key a seat has rest on the server's word.",
  },
  {
    replay: "棋譜",
    title: "棋譜: {game}",
    record: "記録",
    to_match: "対局ページ",
    unfinished: "この対局は終わっていません。",
    file: "記録ファイルをここにドロップするか、選んでください",
    file_hint:
      "検証はこのブラウザで行います。盤を描くため、指し手をこのサーバーの審判に送ることがあります。",
    address: "対局のアドレスまたはID",
    open: "開く",
    no_id: "対局のIDが含まれていません。",
    yours: "最近の対局",
    too_large: "{name}は{limit} MiBを超えており、記録としては大きすぎます。",
    not_json: "{name}は完全なJSONではないため、記録ファイルではありません。",
    not_a_record: "{name}は{format}形式の記録ではありません。",
    no_board:
      "このファイルの盤はここでは描けません。scoresheet replayコマンドならどの記録でも描けます。",
    check: "記録の検証",
    no_crypto: "このブラウザではここで署名を検証できません。HTTPSとEd25519が必要です。",
    intact: "改ざんなし",
    intact_so_far: "ここまでは改ざんなし",
    not_intact: "検証に失敗",
    holds: "記録に改ざんはありません。",
    holds_so_far: "記録は、含まれる範囲では改ざんがありません。",
    events:
      "{count}件のイベントはすべてハッシュと一致し、サーバーが署名した1本の鎖になっています。",
    rolls: "{count}回のロールはすべて事前に約束されたリンクから導かれます。",
    opened: "開示された{count}件の内容は封印されたものと一致します。",
    proof: "サーバーが署名したチェックポイントの{size}局中{place}番目に含まれています。",
    seat: "席{number}",
    signed: "{commands}件中{signed}件のコマンドに署名。",
    own_links: "ダイスのリンクは本人が保持。",
    server_links: "ダイスのリンクはサーバーが保持。",
    not_ended: "対局の終了より前で止まっています。",
    sealed: "{count}件は封印されたままで、未検証です。",
    no_proof: "チェックポイントの証明はありません。証明は終局の数秒後に付きます。",
    foreign_proof: "チェックポイントは使用中の鍵で署名されていないため、ここでは何も証明しません。",
    other_server: "別のサーバーの記録なら、そのサーバーの鍵を下に入力してください。",
    key_fetched:
      "鍵はたった今このサーバーから取得したもので、どの鍵が本物かはサーバーの申告に頼っています:",
    key_given: "鍵はあなたが入力したものです:",
    own_key: "別の経路で入手したサーバーの鍵",
    own_key_hint: "16進数で。複数ある場合は空白で区切ります。",
    not_a_key: "鍵は64桁の16進数です。",
    check_again: "もう一度検証する",
    unchecked: "ここで検証しないこと",
    unchecked_rules:
      "ルール、つまり各手の合法性や得点・シャッフル・時計の正しさは検証しません。このページのコード自体もサーバーから届いたものです。それらは記録をダウンロードして次のコマンドで検証できます:",
    unchecked_word:
      "名前、時刻、署名のないコマンド、席の鍵が誰のものかは、サーバーの申告に基づきます。",
  },
);
