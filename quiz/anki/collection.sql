-- An Anki collection without notes. The columns and the members of the JSON are those that Anki requires.
CREATE TABLE col (id INTEGER PRIMARY KEY, crt INTEGER, mod INTEGER, scm INTEGER, ver INTEGER, dty INTEGER, usn INTEGER, ls INTEGER,
  conf TEXT, models TEXT, decks TEXT, dconf TEXT, tags TEXT);
CREATE TABLE notes (id INTEGER PRIMARY KEY, guid TEXT, mid INTEGER, mod INTEGER, usn INTEGER, tags TEXT, flds TEXT, sfld INTEGER,
  csum INTEGER, flags INTEGER, data TEXT);
CREATE TABLE cards (id INTEGER PRIMARY KEY, nid INTEGER, did INTEGER, ord INTEGER, mod INTEGER, usn INTEGER, type INTEGER,
  queue INTEGER, due INTEGER, ivl INTEGER, factor INTEGER, reps INTEGER, lapses INTEGER, left INTEGER, odue INTEGER, odid INTEGER,
  flags INTEGER, data TEXT);
CREATE TABLE revlog (id INTEGER PRIMARY KEY, cid INTEGER, usn INTEGER, ease INTEGER, ivl INTEGER, lastIvl INTEGER, factor INTEGER,
  time INTEGER, type INTEGER);
CREATE TABLE graves (usn INTEGER, oid INTEGER, type INTEGER);
CREATE INDEX ix_notes_usn ON notes (usn);
CREATE INDEX ix_notes_csum ON notes (csum);
CREATE INDEX ix_cards_usn ON cards (usn);
CREATE INDEX ix_cards_nid ON cards (nid);
CREATE INDEX ix_cards_sched ON cards (did, queue, due);
CREATE INDEX ix_revlog_usn ON revlog (usn);
CREATE INDEX ix_revlog_cid ON revlog (cid);

INSERT INTO col (id, crt, mod, scm, ver, dty, usn, ls, decks, tags, conf, dconf, models)
VALUES (1, 1700000000, 0, 1700000424000, 11, 0, 0, 0, '{}', '{}',
  '{"activeDecks": [1], "curDeck": 1, "curModel": 1700000424201, "nextPos": 1, "sortType": "noteFld", "sortBackwards": false,
    "addToCur": true, "collapseTime": 1200, "dueCounts": true, "estTimes": true, "newSpread": 0, "timeLim": 0}',
  '{"1": {"id": 1, "name": "Default", "mod": 0, "usn": 0, "maxTaken": 60, "autoplay": true, "timer": 0, "replayq": true,
    "new": {"bury": false, "delays": [1, 10], "initialFactor": 2500, "ints": [1, 4, 0], "order": 1, "perDay": 20},
    "rev": {"bury": false, "ease4": 1.3, "ivlFct": 1, "maxIvl": 36500, "perDay": 200, "hardFactor": 1.2},
    "lapse": {"delays": [10], "leechAction": 1, "leechFails": 8, "minInt": 1, "mult": 0}}}',
  '{
   "1700000424201": {"id": 1700000424201, "name": "tftutor Basic", "type": 0, "mod": 1700000424, "usn": -1, "sortf": 0, "did": 1,
     "tags": [], "vers": [], "latexPre": "", "latexPost": "", "req": [[0, "any", [0]]],
     "flds": [
       {"name": "Front", "ord": 0, "sticky": false, "rtl": false, "font": "Arial", "size": 20, "media": []},
       {"name": "Back", "ord": 1, "sticky": false, "rtl": false, "font": "Arial", "size": 20, "media": []}],
     "tmpls": [{"name": "Card", "ord": 0, "did": null, "bqfmt": "", "bafmt": "",
       "qfmt": "{{Front}}", "afmt": "{{FrontSide}}<hr id=answer>{{Back}}"}],
     "css": ".card { font-family: sans-serif; font-size: 20px; text-align: left; max-width: 40em; margin: 1em auto; } pre { white-space: pre-wrap; } .cloze { font-weight: bold; color: #7b42bc; } .nightMode .cloze { color: #c9a7f5; }"},
   "1700000424202": {"id": 1700000424202, "name": "tftutor Cloze", "type": 1, "mod": 1700000424, "usn": -1, "sortf": 0, "did": 1,
     "tags": [], "vers": [], "latexPre": "", "latexPost": "", "req": [[0, "any", [0]]],
     "flds": [
       {"name": "Text", "ord": 0, "sticky": false, "rtl": false, "font": "Arial", "size": 20, "media": []},
       {"name": "Back", "ord": 1, "sticky": false, "rtl": false, "font": "Arial", "size": 20, "media": []}],
     "tmpls": [{"name": "Card", "ord": 0, "did": null, "bqfmt": "", "bafmt": "",
       "qfmt": "{{cloze:Text}}", "afmt": "{{cloze:Text}}{{#Back}}<hr>{{Back}}{{/Back}}"}],
     "css": ".card { font-family: sans-serif; font-size: 20px; text-align: left; max-width: 40em; margin: 1em auto; } pre { white-space: pre-wrap; } .cloze { font-weight: bold; color: #7b42bc; } .nightMode .cloze { color: #c9a7f5; }"}}');
