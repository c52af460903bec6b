-- A database that version 0.1.0 wrote, as SQLite dumps it. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE attempts (
	challenge_id BIGINT NOT NULL,
	user_id BIGINT NOT NULL,
	server_id BIGINT NOT NULL,
	opened_at BIGINT NOT NULL,
	started_at BIGINT NOT NULL,
	millis BIGINT,
	steps BIGINT,
	voided BOOLEAN NOT NULL,
	place BIGINT,
	points BIGINT NOT NULL,
	won BOOLEAN NOT NULL,
	CONSTRAINT pk_attempts PRIMARY KEY (challenge_id, user_id),
	CONSTRAINT fk_attempts_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE
);
INSERT INTO "attempts" VALUES(1842251829435567958,1,3019898880,1799074052179,1799074052918,5004,56,0,1,10,0);
INSERT INTO "attempts" VALUES(1842251829435567958,2,3019898880,1799074052179,1799074058240,NULL,NULL,0,NULL,0,0);
CREATE TABLE challenges (
	id BIGINT NOT NULL,
	server_id BIGINT NOT NULL,
	channel_id BIGINT NOT NULL,
	role_id BIGINT,
	number BIGINT,
	title TEXT NOT NULL,
	mode VARCHAR(16) NOT NULL,
	difficulty TEXT,
	maze BLOB NOT NULL,
	author_id BIGINT,
	opened_at BIGINT NOT NULL,
	closes_at BIGINT NOT NULL,
	closed_at BIGINT,
	voided BOOLEAN NOT NULL,
	watched_at BIGINT,
	interrupted BOOLEAN NOT NULL,
	message_id BIGINT,
	results_id BIGINT,
	edited_at BIGINT,
	CONSTRAINT pk_challenges PRIMARY KEY (id),
	CONSTRAINT fk_challenges_server_id FOREIGN KEY(server_id) REFERENCES servers (id) ON DELETE CASCADE
);
INSERT INTO "challenges" VALUES(1842251829435567958,3019898880,3019898881,NULL,1,'Daily maze #1','race',NULL,X'0019001900000000001800181054006AAABB8541504ABBFEA4541156EBBBEC110440EFEEEB5044042BFAAF9044550FEABAE5054546FAEBBC454405ABBEBA5501512ABFAE8100141FAAAFE0155516FFFAEC110000ABEFEE50104100',NULL,1799074052179,1799160435000,NULL,0,NULL,0,1589656534512566272,NULL,1799074057944);
CREATE TABLE dailies (
	server_id BIGINT NOT NULL,
	channel_id BIGINT NOT NULL,
	role_id BIGINT,
	at TIME NOT NULL,
	mode VARCHAR(16) NOT NULL,
	side BIGINT NOT NULL,
	difficulty TEXT,
	next_at BIGINT,
	last_day DATE,
	last_number BIGINT NOT NULL,
	CONSTRAINT pk_dailies PRIMARY KEY (server_id),
	CONSTRAINT fk_dailies_server_id FOREIGN KEY(server_id) REFERENCES servers (id) ON DELETE CASCADE
);
INSERT INTO "dailies" VALUES(3019898880,3019898881,NULL,'14:47:15.000000','race',25,NULL,1799160435000,'2027-01-04',1);
CREATE TABLE deliveries (
	challenge_id BIGINT NOT NULL,
	kind VARCHAR(16) NOT NULL,
	server_id BIGINT NOT NULL,
	due_at BIGINT NOT NULL,
	tries BIGINT NOT NULL,
	requests BIGINT NOT NULL,
	sent_at BIGINT,
	CONSTRAINT pk_deliveries PRIMARY KEY (challenge_id, kind),
	CONSTRAINT fk_deliveries_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE
);
CREATE TABLE games (
	id BIGINT NOT NULL,
	user_id BIGINT NOT NULL,
	server_id BIGINT,
	challenge_id BIGINT,
	ranked BOOLEAN NOT NULL,
	mode VARCHAR(16) NOT NULL,
	difficulty TEXT,
	maze BLOB NOT NULL,
	log TEXT NOT NULL,
	state VARCHAR(16) NOT NULL,
	started_at BIGINT NOT NULL,
	ended_at BIGINT,
	CONSTRAINT pk_games PRIMARY KEY (id),
	CONSTRAINT fk_games_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES(1842251830202008068,1,3019898880,1842251829435567958,1,'race',NULL,X'0019001900000000001800181054006AAABB8541504ABBFEA4541156EBBBEC110440EFEEEB5044042BFAAF9044550FEABAE5054546FAEBBC454405ABBEBA5501512ABFAE8100141FAAAFE0155516FFFAEC110000ABEFEE50104100','RRDD DD RRUUUURR RRDDRR DDRR DD DD DD RR DD RRDD DDDD DDDD RR RR RR RRDD','finished',1799074052918,1799074057922);
INSERT INTO "games" VALUES(1842251835640973768,2,3019898880,1842251829435567958,1,'race',NULL,X'0019001900000000001800181054006AAABB8541504ABBFEA4541156EBBBEC110440EFEEEB5044042BFAAF9044550FEABAE5054546FAEBBC454405ABBEBA5501512ABFAE8100141FAAAFE0155516FFFAEC110000ABEFEE50104100','RRDD DD RRUUUURR','playing',1799074058240,NULL);
CREATE TABLE live_prints (
	digest BIGINT NOT NULL,
	challenge_id BIGINT NOT NULL,
	server_id BIGINT,
	CONSTRAINT pk_live_prints PRIMARY KEY (digest, challenge_id),
	CONSTRAINT fk_live_prints_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE
);
INSERT INTO "live_prints" VALUES(-6664438514894753630,1842251829435567958,NULL);
INSERT INTO "live_prints" VALUES(3937150965782049,1842251829435567958,NULL);
INSERT INTO "live_prints" VALUES(9668957148580804,1842251829435567958,NULL);
INSERT INTO "live_prints" VALUES(5579757330892204,1842251829435567958,NULL);
INSERT INTO "live_prints" VALUES(19124003043863471,1842251829435567958,NULL);
INSERT INTO "live_prints" VALUES(13643029422574716,1842251829435567958,NULL);
INSERT INTO "live_prints" VALUES(5320636365066193,1842251829435567958,NULL);
INSERT INTO "live_prints" VALUES(3510285947096179,1842251829435567958,NULL);
INSERT INTO "live_prints" VALUES(18240831147585780,1842251829435567958,NULL);
INSERT INTO "live_prints" VALUES(20372904678181109,1842251829435567958,NULL);
INSERT INTO "live_prints" VALUES(1445033405596694,1842251829435567958,NULL);
INSERT INTO "live_prints" VALUES(1713470471049688,1842251829435567958,NULL);
INSERT INTO "live_prints" VALUES(12675535228673756,1842251829435567958,NULL);
CREATE TABLE members (
	server_id BIGINT NOT NULL,
	user_id BIGINT NOT NULL,
	name TEXT NOT NULL,
	excluded BOOLEAN NOT NULL,
	CONSTRAINT pk_members PRIMARY KEY (server_id, user_id),
	CONSTRAINT fk_members_server_id FOREIGN KEY(server_id) REFERENCES servers (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES(3019898880,1,'Member 1',0);
INSERT INTO "members" VALUES(3019898880,2,'Member 2',0);
CREATE TABLE moderator_log (
	id BIGINT NOT NULL,
	server_id BIGINT NOT NULL,
	at BIGINT NOT NULL,
	moderator_id BIGINT,
	action TEXT NOT NULL,
	member_id BIGINT,
	challenge_title TEXT,
	CONSTRAINT pk_moderator_log PRIMARY KEY (id),
	CONSTRAINT fk_moderator_log_server_id FOREIGN KEY(server_id) REFERENCES servers (id) ON DELETE CASCADE
);
CREATE TABLE saved (
	id BIGINT NOT NULL,
	user_id BIGINT NOT NULL,
	server_id BIGINT,
	saved_at BIGINT NOT NULL,
	bytes_before BIGINT NOT NULL,
	size BIGINT NOT NULL,
	details JSON NOT NULL,
	maze BLOB,
	source BLOB,
	CONSTRAINT pk_saved PRIMARY KEY (id)
);
INSERT INTO "saved" VALUES(1842251836596482869,3,3019898880,1799074059168,0,471,'{"paste": {"purpose": "solve", "source": "", "solver": "recursive", "columns": null, "walls": null, "start": null, "end": null, "private": false, "route": "", "challenge": {}}, "typed": true, "about": {"notes": ["the ends are as marked"], "walls": 1}}',X'0003000300000000000200024300',X'78010B3634503030305030347405000D50022C');
INSERT INTO "saved" VALUES(1842251836617554167,3,3019898880,1799074059192,471,255,'{"about": {"origin": "backtracker \u00b7 seed 11"}}',X'00050007000000000004000610B946A040',NULL);
INSERT INTO "saved" VALUES(1842251836638264091,3,3019898880,1799074059213,726,410,'{"paste": {"purpose": "solve", "source": "", "solver": "recursive", "columns": null, "walls": null, "start": null, "end": null, "private": false, "route": "", "challenge": {}}, "typed": true}',NULL,X'78013350305430408286403E5004002BBB03A5');
CREATE TABLE servers (
	id BIGINT NOT NULL,
	zone TEXT NOT NULL,
	left_at BIGINT,
	failure TEXT,
	failed_at BIGINT,
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES(3019898880,'UTC',NULL,NULL,NULL);
CREATE TABLE spent_attempts (
	challenge_id BIGINT NOT NULL,
	user_id BIGINT NOT NULL,
	CONSTRAINT pk_spent_attempts PRIMARY KEY (challenge_id, user_id),
	CONSTRAINT fk_spent_attempts_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id) ON DELETE CASCADE
);
CREATE INDEX ix_saved_bytes_before ON saved (bytes_before);
CREATE INDEX ix_saved_saved_at ON saved (saved_at);
CREATE INDEX ix_saved_server_id ON saved (server_id);
CREATE INDEX ix_saved_user_id ON saved (user_id);
CREATE INDEX ix_challenges_author_id ON challenges (author_id);
CREATE INDEX ix_challenges_closed_at_closes_at ON challenges (closed_at, closes_at);
CREATE UNIQUE INDEX ix_challenges_server_id_number ON challenges (server_id, number);
CREATE INDEX ix_challenges_server_id_opened_at ON challenges (server_id, opened_at);
CREATE INDEX ix_dailies_next_at ON dailies (next_at);
CREATE INDEX ix_members_user_id ON members (user_id);
CREATE INDEX ix_moderator_log_server_id ON moderator_log (server_id);
CREATE INDEX ix_attempts_server_id_user_id_opened_at_points ON attempts (server_id, user_id, opened_at, points);
CREATE INDEX ix_attempts_user_id ON attempts (user_id);
CREATE INDEX ix_deliveries_due_at ON deliveries (due_at);
CREATE UNIQUE INDEX ix_games_challenge_id_user_id ON games (challenge_id, user_id);
CREATE INDEX ix_games_server_id ON games (server_id);
CREATE INDEX ix_games_started_at ON games (started_at);
CREATE INDEX ix_games_user_id ON games (user_id);
CREATE INDEX ix_live_prints_challenge_id ON live_prints (challenge_id);
COMMIT;
