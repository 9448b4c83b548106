BEGIN TRANSACTION;
CREATE TABLE events (
    id TEXT, number INTEGER, event BLOB, PRIMARY KEY (id, number)
) WITHOUT ROWID;
INSERT INTO "events" VALUES('8d74ac1742f46b0dd02f3012a803d265',1,'{"number":1,"time":0.00014252699838834815,"change":{"kind":"paused","is_paused":true,"is_stepping":false}}');
INSERT INTO "events" VALUES('8d74ac1742f46b0dd02f3012a803d265',2,'{"number":2,"time":0.0008227999987866497,"change":{"kind":"seat-changed","corner":0,"seat":{"colour":"red","computer":false,"strategy":"casual","name":"Zoë","options":{},"remote":true,"head_start":0}}}');
INSERT INTO "events" VALUES('8d74ac1742f46b0dd02f3012a803d265',3,'{"number":3,"time":0.009713581999676535,"change":{"kind":"seat-changed","corner":3,"seat":{"colour":"green","computer":false,"strategy":"casual","name":"Bob","options":{},"remote":true,"head_start":0}}}');
INSERT INTO "events" VALUES('8d74ac1742f46b0dd02f3012a803d265',4,'{"number":4,"time":0.010001149999879999,"change":{"kind":"paused","is_paused":false,"is_stepping":false}}');
INSERT INTO "events" VALUES('8d74ac1742f46b0dd02f3012a803d265',5,'{"number":5,"time":0.01354396099850419,"change":{"kind":"moved","path":[3,16],"clock":null}}');
CREATE TABLE tables (id TEXT PRIMARY KEY, code TEXT, touched REAL, terms BLOB);
INSERT INTO "tables" VALUES('8d74ac1742f46b0dd02f3012a803d265','KXQ7M2PDAB',1.79821319775206398959e+09,'{"id":"8d74ac1742f46b0dd02f3012a803d265","code":"KXQ7M2PDAB","game":"QtCheckers game version 2\nid 20261225-153957-c154c613\ndate 2026-12-25T15:39:57Z\nvariant classic description=\"The usual game: short jumps in any direction.\"\norder 0 3\nseat 0 human colour=red strategy=casual name=\"\" remote=yes\nseat 3 human colour=green strategy=casual name=\"\" remote=yes\nend\n","number":0,"allows_hints":false,"members":{"c8f4600558477d6fd9a219f3a74ffc7e22e6b93d2b284e873e9d5302752be628":{"number":1,"name":"Zoë","corner":0,"is_host":true,"is_present":false},"af941f9289116cdbccf60d440f5fbc586834386a6cf40713b60086b88dc841b9":{"number":2,"name":"Bob","corner":3,"is_host":false,"is_present":false}},"stood_in":[],"is_paused":false,"has_begun":true}');
CREATE TABLE clocks (id TEXT PRIMARY KEY, time REAL);
INSERT INTO clocks VALUES('8d74ac1742f46b0dd02f3012a803d265',4.5);
COMMIT;
PRAGMA user_version = 2;
