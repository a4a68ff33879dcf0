-- A room with made-up answers, as version 1 of the file holds it. Later versions must open this.
BEGIN TRANSACTION;
CREATE TABLE answers (student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE, topic TEXT NOT NULL,
        value REAL NOT NULL, width REAL, is_struck INTEGER NOT NULL DEFAULT 0, at REAL NOT NULL,
        PRIMARY KEY (student, topic));
INSERT INTO "answers" VALUES(1,'priors 44a8dde33b58',98.0,0.5,0,1000000000.0);
INSERT INTO "answers" VALUES(1,'data 44a8dde33b58',986.0,NULL,1,1000000000.0);
INSERT INTO "answers" VALUES(1,'guess cefbf94b17fc',98.2,0.4,0,1000000000.0);
INSERT INTO "answers" VALUES(1,'question 8c93ec923863',1.0,NULL,0,1000000000.0);
CREATE TABLE rooms (code TEXT PRIMARY KEY, owner TEXT NOT NULL, stage TEXT NOT NULL, is_rehearsal INTEGER NOT NULL,
        used REAL NOT NULL, moves INTEGER NOT NULL DEFAULT 0, changes INTEGER NOT NULL DEFAULT 0);
INSERT INTO "rooms" VALUES('PTNRP','26239d3cd6042bdccfab104887f97c038543c2a5e0ae64aa4319bd22b38c1bb9','{"link": "mu0=98.6&tau0=0.7&sigma=1&n=2&ybar=97.7&level=0.95&seed=1&example=temperatures&data=temperatures", "by_visitor": [], "arrivals": [[0, 97.7], [1, 97.9], [2, 97.7]], "is_simulated": false, "subject": "44a8dde33b58", "activity": "question", "seen": 0, "round": 0, "poll": {"lesson": "three-curves", "step": 1, "title": "What you think before the data", "question": "Call the mean body temperature of all healthy adults **\u03b8** (theta). Nobody knows it exactly. The **prior** is a\ncurve that says which values of \u03b8 you find believable before any data: area under it is probability.\n\nThis prior is Normal, with mean \u03bc\u2080 = 98.6 \u00b0F and standard deviation (SD) \u03c4\u2080 = 0.7 \u00b0F.\n\n**Suppose that you felt surer, and made \u03c4\u2080 half as large. What would the curve do?**", "choices": ["Get narrower, and keep its height", "Get narrower and taller", "Get wider and lower"], "replies": ["Then it would lose half of its area, and the area must stay the whole probability.", "", "A wide curve spreads your belief over many values. That is being less sure."], "right": 1}, "revealed": ["question 8c93ec923863"]}',0,1000000000.0,5,15);
CREATE TABLE students (id INTEGER PRIMARY KEY, code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, key TEXT NOT NULL, UNIQUE (code, key));
INSERT INTO "students" VALUES(1,'PTNRP','473fb05b1e65018eb376a523e542b513df18149303e3658f1a9ccc210ff09690');
COMMIT;
PRAGMA user_version = 1;
