-- A desk as version 1 stores it, for the event in format-1.livret-event. Every later version must open it.
PRAGMA application_id = 1282819179;
PRAGMA user_version = 1;
CREATE TABLE submission (id INTEGER PRIMARY KEY AUTOINCREMENT, file TEXT NOT NULL, failure TEXT, modified INTEGER NOT NULL, arrived INTEGER NOT NULL, assigned TEXT, set_aside INTEGER NOT NULL DEFAULT 0, verdict TEXT NOT NULL, former_verdict TEXT NOT NULL);
CREATE TABLE content (submission INTEGER PRIMARY KEY REFERENCES submission ON DELETE CASCADE, bytes BLOB);
INSERT INTO submission VALUES (1, 'inbox/a.livret', NULL, 1900000000, 1800000000, 'Zoé', 0, 'legal', 'illegal');
INSERT INTO content VALUES (1, CAST('<roster format="1" rules="skirmish" army="red"><division id="d" type="brigade"><unit type="foot" grade="regular"/></division></roster>' AS BLOB));
INSERT INTO submission VALUES (2, 'inbox/b.pdf', 'The file cannot be read.', 0, 0, NULL, 1, 'unreadable', 'unreadable');
