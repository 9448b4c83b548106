PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE clocks (id TEXT PRIMARY KEY, time REAL);
INSERT INTO "clocks" VALUES('8d74ac1742f46b0dd02f3012a803d265',4.5);
CREATE TABLE ended (id TEXT PRIMARY KEY);
CREATE TABLE events (
    id TEXT, number INTEGER, event BLOB, PRIMARY KEY (id, number)
) WITHOUT ROWID;
CREATE TABLE running (until REAL);
INSERT INTO "running" VALUES(1.79862969839555478096e+09);
CREATE TABLE tables (id TEXT PRIMARY KEY, code TEXT, touched REAL, terms BLOB);
INSERT INTO "tables" VALUES('8d74ac1742f46b0dd02f3012a803d265','KXQ7M2PDAB',1.79862969840967059135e+09,CAST('{"table":{"id":"8d74ac1742f46b0dd02f3012a803d265","code":"KXQ7M2PDAB","members":{"c8f4600558477d6fd9a219f3a74ffc7e22e6b93d2b284e873e9d5302752be628":{"number":1,"name":"Zoë","corner":0,"is_host":true,"is_present":false,"is_private":false},"af941f9289116cdbccf60d440f5fbc586834386a6cf40713b60086b88dc841b9":{"number":2,"name":"Bob","corner":3,"is_host":false,"is_present":false,"is_private":false}},"heard":{},"chat":[{"name":"Zoë","text":"Grüß Gott","number":1,"is_private":false}],"allows_hints":false,"is_paused":false,"is_draft":false,"has_begun":true,"proposals":0,"proposal":null,"declined":null},"games":{"current":"QtCheckers game version 4\nid 20261225-153957-c154c613\ndate 2026-12-25T15:39:57Z\nvariant classic description=\"The usual game: short jumps in any direction.\"\norder 0 3\nseat 0 guest colour=red strategy=casual name=\"Zoë\"\nseat 3 guest colour=green strategy=casual name=\"Bob\"\nmove 3-16\nend\n","number":5,"previous":null,"rematch":null}}' AS BLOB));
COMMIT;
