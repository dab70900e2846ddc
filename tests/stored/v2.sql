BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE archive (
	number BIGINT NOT NULL, 
	table_id VARCHAR NOT NULL, 
	played_unix_ms BIGINT NOT NULL, 
	game VARCHAR NOT NULL, 
	result VARCHAR NOT NULL, 
	rated BOOLEAN NOT NULL, 
	moves_hash VARCHAR, 
	fingerprint VARCHAR, 
	importer_id VARCHAR, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (number), 
	FOREIGN KEY(importer_id) REFERENCES players (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id), 
	UNIQUE (table_id)
)
 WITHOUT ROWID

;
INSERT INTO "archive" VALUES(1,'EWZz333t',1798519776263,'chess','0',0,'1360fd1d8f17029ad6bd388d',NULL,NULL,'{"id":"EWZz333t","game":"chess","clock":{"initial_s":600,"increment_s":0,"delay_s":5,"bronstein_s":0,"stages":[],"seats_s":[]},"rated":false,"seats":[{"id":"WwGGOW525dXD","name":"Cy","kind":"guest"},{"id":"DbI3sBcIofZJ","name":"Di","kind":"guest"}],"outcome":{"winner":0,"reason":"resignation"},"plies":2,"date":"2026-12-29","event":null}');
INSERT INTO "archive" VALUES(2,'p62r33pY',1798519787132,'chess','1',1,'3a6b10df53eb5d406dd20700',NULL,NULL,'{"id":"p62r33pY","game":"chess","clock":{"initial_s":300,"increment_s":2},"rated":true,"seats":[{"id":"suPsOj6A5ZUm","name":"Zoë","kind":"account"},{"id":"xRCmGYdAZ7hA","name":"Ada","kind":"account"}],"outcome":{"winner":1,"reason":"checkmate"},"plies":4,"date":"2026-12-29","event":null}');
INSERT INTO "archive" VALUES(3,'jE2KRQAq',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b269606d16da294f1d74a28d','xRCmGYdAZ7hA','{"id":"jE2KRQAq","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 0","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(4,'pZFvtwkc',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','cdd069b31a570c2ba6f4b088','xRCmGYdAZ7hA','{"id":"pZFvtwkc","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 1","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(5,'fnTSEr4D',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ccb0f679363912c2b99432fb','xRCmGYdAZ7hA','{"id":"fnTSEr4D","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 2","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(6,'tXz6LuGS',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9b129abc62ea357778c38810','xRCmGYdAZ7hA','{"id":"tXz6LuGS","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 3","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(7,'Zjfcug8N',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6e70152064dbd24a96b79087','xRCmGYdAZ7hA','{"id":"Zjfcug8N","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 4","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(8,'hDxbaxbX',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b3a84c08cf650f4f251d33a2','xRCmGYdAZ7hA','{"id":"hDxbaxbX","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 5","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(9,'zZoXccuW',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4ec7275be2675fb5f4913187','xRCmGYdAZ7hA','{"id":"zZoXccuW","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 6","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(10,'PxZIqHqd',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4dfc7c014d1987535a9cb431','xRCmGYdAZ7hA','{"id":"PxZIqHqd","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 7","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(11,'Z6zllaXA',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','dc12197949bd3b4d8fbaf21d','xRCmGYdAZ7hA','{"id":"Z6zllaXA","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 8","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(12,'tn07nRqC',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','c8f1917a476eb9367b3ff647','xRCmGYdAZ7hA','{"id":"tn07nRqC","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 9","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(13,'kP1S2ld9',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9be9f35177a495f336c1f106','xRCmGYdAZ7hA','{"id":"kP1S2ld9","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 10","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(14,'FC2mat4n',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6c2f1b54ad13a75f5b6d0515','xRCmGYdAZ7hA','{"id":"FC2mat4n","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 11","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(15,'Kv5ktGME',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','652198763d8a595140840b09','xRCmGYdAZ7hA','{"id":"Kv5ktGME","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 12","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(16,'KZHKaq78',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','737b67babaeb22bbdc193309','xRCmGYdAZ7hA','{"id":"KZHKaq78","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 13","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(17,'cqKe9F3W',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','04354bf982283e4839ab53fa','xRCmGYdAZ7hA','{"id":"cqKe9F3W","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 14","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(18,'FvWO4YTo',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7d7815738ac34afc5ed252a5','xRCmGYdAZ7hA','{"id":"FvWO4YTo","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 15","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(19,'hSFhMuDb',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ab108f8cba3231f1a098a029','xRCmGYdAZ7hA','{"id":"hSFhMuDb","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 16","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(20,'VDIkOi4k',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','619504660bedb03a050e7684','xRCmGYdAZ7hA','{"id":"VDIkOi4k","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 17","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(21,'PrGDxGwl',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8f8e0a8cde205135c32758d8','xRCmGYdAZ7hA','{"id":"PrGDxGwl","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 18","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(22,'U0wjcSGx',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','20a443e7044fa71d1d295bbc','xRCmGYdAZ7hA','{"id":"U0wjcSGx","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 19","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(23,'X3i1F0cL',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0535914ca7427c5f07a34231','xRCmGYdAZ7hA','{"id":"X3i1F0cL","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 20","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(24,'OjjY79Az',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','c39005e503ea29845e150cff','xRCmGYdAZ7hA','{"id":"OjjY79Az","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 21","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(25,'HEL4iNYq',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','49b828c711f3b06ffc364485','xRCmGYdAZ7hA','{"id":"HEL4iNYq","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 22","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(26,'SnKHWy3U',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6a663f4b6a2048a1098af0c2','xRCmGYdAZ7hA','{"id":"SnKHWy3U","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 23","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(27,'ox5XG8EG',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0a478a90081af297c1890468','xRCmGYdAZ7hA','{"id":"ox5XG8EG","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 24","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(28,'RoFrpBrO',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','edb0179d01f242dc52b024a5','xRCmGYdAZ7hA','{"id":"RoFrpBrO","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 25","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(29,'mlNw5IbD',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','3595d107eec093a0b54450b5','xRCmGYdAZ7hA','{"id":"mlNw5IbD","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 26","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(30,'o00hJcRk',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','1372573e8882eca75c52b2b2','xRCmGYdAZ7hA','{"id":"o00hJcRk","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 27","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(31,'zJawnehK',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7f8c5151e840c9b7e52b9fd0','xRCmGYdAZ7hA','{"id":"zJawnehK","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 28","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(32,'J4ekb6UA',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0ca68f79412556b956bacce1','xRCmGYdAZ7hA','{"id":"J4ekb6UA","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 29","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(33,'wCUGLqeq',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ff3571a9584c6f9f246ac3b9','xRCmGYdAZ7hA','{"id":"wCUGLqeq","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 30","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(34,'d7m9Z1v2',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8ee8687e64c7d7acd6178bbf','xRCmGYdAZ7hA','{"id":"d7m9Z1v2","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 31","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(35,'QvewfA4E',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','bf6cffc1e22dbe08ab4deba9','xRCmGYdAZ7hA','{"id":"QvewfA4E","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 32","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(36,'jeoDzmVO',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','86c6dfd019378465d183eeb3','xRCmGYdAZ7hA','{"id":"jeoDzmVO","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 33","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(37,'3oCbY8Yt',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','d8e45d8b449ba7ade2e4d992','xRCmGYdAZ7hA','{"id":"3oCbY8Yt","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 34","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(38,'vvMretly',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e07f5a3298487451c48ef5a0','xRCmGYdAZ7hA','{"id":"vvMretly","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 35","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(39,'80CrFEqk',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','41b067325b9affd7badd0a28','xRCmGYdAZ7hA','{"id":"80CrFEqk","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 36","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(40,'jZUnLi8F',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','474d186f52f5e572e8bf94ca','xRCmGYdAZ7hA','{"id":"jZUnLi8F","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 37","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(41,'7DtBZsDz',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','1f10330934c388aee3745a5e','xRCmGYdAZ7hA','{"id":"7DtBZsDz","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 38","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(42,'33BcBxPu',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a3c462607797962595845505','xRCmGYdAZ7hA','{"id":"33BcBxPu","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 39","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(43,'haREjVet',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4b0e03686074736d88bab056','xRCmGYdAZ7hA','{"id":"haREjVet","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 40","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(44,'pvPFxJQd',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a1c8c0731af63e14fa483afc','xRCmGYdAZ7hA','{"id":"pvPFxJQd","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 41","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(45,'QSwzPqCv',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','139035c2d077c69bc6927eb0','xRCmGYdAZ7hA','{"id":"QSwzPqCv","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 42","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(46,'kLj6US6D',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a120812228c07e5cff3a7148','xRCmGYdAZ7hA','{"id":"kLj6US6D","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 43","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(47,'nNoaLI30',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','88035af64cf8aa60de09e9fc','xRCmGYdAZ7hA','{"id":"nNoaLI30","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 44","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(48,'8j8uBt7O',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','018933d3d56c619f5ea2b986','xRCmGYdAZ7hA','{"id":"8j8uBt7O","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 45","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(49,'g0Wnvuw6',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','96e3902e79bb439a87bfe285','xRCmGYdAZ7hA','{"id":"g0Wnvuw6","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 46","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(50,'LuYhoDN8',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e323514cce6728e899538150','xRCmGYdAZ7hA','{"id":"LuYhoDN8","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 47","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(51,'4iPNKWB5',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','affcb375b34047164b554adb','xRCmGYdAZ7hA','{"id":"4iPNKWB5","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 48","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(52,'qT1l6NEc',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f212ff3441f8595248d62217','xRCmGYdAZ7hA','{"id":"qT1l6NEc","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 49","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(53,'i3Fx7eMO',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4eddb743130c6fa12232732b','xRCmGYdAZ7hA','{"id":"i3Fx7eMO","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 50","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(54,'dJ08d4h8',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','38fe5447db0ccf6e9fd5ad6b','xRCmGYdAZ7hA','{"id":"dJ08d4h8","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 51","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(55,'nTzuYqNE',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0f5c6a634a05f457779673d3','xRCmGYdAZ7hA','{"id":"nTzuYqNE","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 52","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(56,'6mWxcnER',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8c12c2c062659f85b45a5e69','xRCmGYdAZ7hA','{"id":"6mWxcnER","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 53","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(57,'eTWG06r8',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f8ca8f02e10df3dac3b6e118','xRCmGYdAZ7hA','{"id":"eTWG06r8","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 54","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(58,'vHHOKXX2',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ace38476981343b159505ba9','xRCmGYdAZ7hA','{"id":"vHHOKXX2","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 55","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(59,'ElpGyRLl',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','d633582f6e0a7c1c81ed4d6d','xRCmGYdAZ7hA','{"id":"ElpGyRLl","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 56","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(60,'GDHk4HFk',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','98a5a4bfcb5fe0f34f744017','xRCmGYdAZ7hA','{"id":"GDHk4HFk","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 57","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(61,'KXC2HEVZ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','afbf620bf94c4d8af8ecaf8f','xRCmGYdAZ7hA','{"id":"KXC2HEVZ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 58","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(62,'x5FvJly4',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','103c6cb47c122d18792e3f3f','xRCmGYdAZ7hA','{"id":"x5FvJly4","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 59","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(63,'CB2yVpxa',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','2a8effe96844ca033d1f0ec1','xRCmGYdAZ7hA','{"id":"CB2yVpxa","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 60","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(64,'BjKtUoHJ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9c311fcd007a5acec96f1c81','xRCmGYdAZ7hA','{"id":"BjKtUoHJ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 61","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(65,'BNTArQfM',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','15e7c9d4ba3bee2a929f614e','xRCmGYdAZ7hA','{"id":"BNTArQfM","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 62","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(66,'2mL6z10Y',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7471e4cebdac9ae2d21b1875','xRCmGYdAZ7hA','{"id":"2mL6z10Y","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 63","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(67,'Xgy9neGe',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ba247907de1d05e259f3a4ad','xRCmGYdAZ7hA','{"id":"Xgy9neGe","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 64","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(68,'iJCEbgKb',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e72e59955e43fbad41421b05','xRCmGYdAZ7hA','{"id":"iJCEbgKb","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 65","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(69,'IfiSVXFC',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','fb10f96ec8a9d8a18501a4cb','xRCmGYdAZ7hA','{"id":"IfiSVXFC","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 66","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(70,'aVBiDzgF',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','76ecca07274538f12ed880bb','xRCmGYdAZ7hA','{"id":"aVBiDzgF","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 67","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(71,'GXtgzxtg',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b121df32131ad931bd8c3eb1','xRCmGYdAZ7hA','{"id":"GXtgzxtg","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 68","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(72,'Oz4Il9c8',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7b64ace58795c724b33aa535','xRCmGYdAZ7hA','{"id":"Oz4Il9c8","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 69","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(73,'3pcb15QO',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','67910f0855bb80c0a39a858a','xRCmGYdAZ7hA','{"id":"3pcb15QO","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 70","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(74,'SAXhuAzG',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','c7911e48beddb3781f1790ca','xRCmGYdAZ7hA','{"id":"SAXhuAzG","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 71","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(75,'UmcvlDlv',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8acd52f586a72ca5736a2bce','xRCmGYdAZ7hA','{"id":"UmcvlDlv","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 72","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(76,'teowd6KU',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','24ea265a05dbb9bb01ba44fb','xRCmGYdAZ7hA','{"id":"teowd6KU","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 73","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(77,'2K56oOuA',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','3c27461317ddaf6f21fc3084','xRCmGYdAZ7hA','{"id":"2K56oOuA","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 74","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(78,'Gizar6Wm',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','2d0ae7155a48a8cb9f0075f0','xRCmGYdAZ7hA','{"id":"Gizar6Wm","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 75","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(79,'xm7nbout',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e77d49273f2b9220661261f1','xRCmGYdAZ7hA','{"id":"xm7nbout","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 76","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(80,'ZAhwpT1y',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e4e42ff9d8e971a3ab9f14bf','xRCmGYdAZ7hA','{"id":"ZAhwpT1y","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 77","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(81,'8QNMMOuw',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f2d89a22c07d279d12427732','xRCmGYdAZ7hA','{"id":"8QNMMOuw","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 78","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(82,'hcn8u2hb',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9688a2c9862064f03652ee5f','xRCmGYdAZ7hA','{"id":"hcn8u2hb","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 79","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(83,'f3l15oUZ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6053611baa5d97e3cc73ed0e','xRCmGYdAZ7hA','{"id":"f3l15oUZ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 80","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(84,'WkJpdVgD',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','fed6050b8f5ff19f3a0ce076','xRCmGYdAZ7hA','{"id":"WkJpdVgD","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 81","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(85,'KkDaES6s',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','824218bcf998d38367df2160','xRCmGYdAZ7hA','{"id":"KkDaES6s","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 82","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(86,'15UlZIKO',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f0a8405e115b9979cbaca8dc','xRCmGYdAZ7hA','{"id":"15UlZIKO","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 83","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(87,'4tmz2uxF',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','987a91aa380e145f39eb047e','xRCmGYdAZ7hA','{"id":"4tmz2uxF","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 84","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(88,'SaVCij55',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8e94147de28ab13cfa663b6a','xRCmGYdAZ7hA','{"id":"SaVCij55","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 85","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(89,'n4VxT6Uk',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a8c69c87744ac33bc959b4ef','xRCmGYdAZ7hA','{"id":"n4VxT6Uk","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 86","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(90,'GAx4lfXF',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','88a41dddc416025aafa58f2b','xRCmGYdAZ7hA','{"id":"GAx4lfXF","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 87","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(91,'IkSy9fCK',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0983f64d21739d34798373b9','xRCmGYdAZ7hA','{"id":"IkSy9fCK","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 88","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(92,'QgVW0SH4',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8c9c4d10b01e271557c30d68','xRCmGYdAZ7hA','{"id":"QgVW0SH4","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 89","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(93,'9RnuThrm',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','409ce799dbb65da926a44db3','xRCmGYdAZ7hA','{"id":"9RnuThrm","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 90","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(94,'WBCW6pgR',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','391c3c48d9f7397c81bb8178','xRCmGYdAZ7hA','{"id":"WBCW6pgR","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 91","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(95,'wkSIqCOi',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','dbeef25f094e9d9dcf0c1610','xRCmGYdAZ7hA','{"id":"wkSIqCOi","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 92","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(96,'j2VUa4pn',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a671f42816d0a630e62456f9','xRCmGYdAZ7hA','{"id":"j2VUa4pn","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 93","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(97,'nGph36GA',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b01b2bde88446f8699f0f85d','xRCmGYdAZ7hA','{"id":"nGph36GA","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 94","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(98,'R1kK7WO6',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','2a80930aefcd1ccdf6b5960f','xRCmGYdAZ7hA','{"id":"R1kK7WO6","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 95","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(99,'hzMZwrPs',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ec11f120625538d91213adab','xRCmGYdAZ7hA','{"id":"hzMZwrPs","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 96","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(100,'LrWUUdlC',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7e2dd4dbff4310541224e748','xRCmGYdAZ7hA','{"id":"LrWUUdlC","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 97","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(101,'9hqEPhSo',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','dbc7682bc68fa70645c99ace','xRCmGYdAZ7hA','{"id":"9hqEPhSo","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 98","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(102,'jbnco3KT',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','03e42a2128936b9ae6051d7d','xRCmGYdAZ7hA','{"id":"jbnco3KT","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 99","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(103,'HRCvTl3J',1798519800878,'chess960','1',0,'3fbb2e95b78ba429d26d513f',NULL,NULL,'{"id":"HRCvTl3J","game":"chess960","clock":{"days_per_move":3},"rated":false,"seats":[{"id":"xRCmGYdAZ7hA","name":"Ada","kind":"account"},{"id":"suPsOj6A5ZUm","name":"Zoë","kind":"account"}],"outcome":{"winner":1,"reason":"resignation"},"plies":0,"date":"2026-12-29","event":null}');
CREATE TABLE archive_importers (
	importer_id VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	PRIMARY KEY (importer_id, table_id), 
	FOREIGN KEY(importer_id) REFERENCES players (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
)
 WITHOUT ROWID

;
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','15UlZIKO');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','2K56oOuA');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','2mL6z10Y');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','33BcBxPu');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','3oCbY8Yt');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','3pcb15QO');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','4iPNKWB5');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','4tmz2uxF');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','6mWxcnER');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','7DtBZsDz');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','80CrFEqk');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','8QNMMOuw');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','8j8uBt7O');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','9RnuThrm');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','9hqEPhSo');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','BNTArQfM');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','BjKtUoHJ');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','CB2yVpxa');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','ElpGyRLl');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','FC2mat4n');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','FvWO4YTo');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','GAx4lfXF');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','GDHk4HFk');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','GXtgzxtg');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','Gizar6Wm');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','HEL4iNYq');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','IfiSVXFC');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','IkSy9fCK');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','J4ekb6UA');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','KXC2HEVZ');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','KZHKaq78');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','KkDaES6s');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','Kv5ktGME');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','LrWUUdlC');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','LuYhoDN8');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','OjjY79Az');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','Oz4Il9c8');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','PrGDxGwl');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','PxZIqHqd');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','QSwzPqCv');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','QgVW0SH4');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','QvewfA4E');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','R1kK7WO6');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','RoFrpBrO');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','SAXhuAzG');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','SaVCij55');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','SnKHWy3U');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','U0wjcSGx');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','UmcvlDlv');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','VDIkOi4k');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','WBCW6pgR');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','WkJpdVgD');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','X3i1F0cL');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','Xgy9neGe');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','Z6zllaXA');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','ZAhwpT1y');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','Zjfcug8N');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','aVBiDzgF');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','cqKe9F3W');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','d7m9Z1v2');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','dJ08d4h8');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','eTWG06r8');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','f3l15oUZ');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','fnTSEr4D');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','g0Wnvuw6');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','hDxbaxbX');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','hSFhMuDb');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','haREjVet');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','hcn8u2hb');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','hzMZwrPs');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','i3Fx7eMO');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','iJCEbgKb');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','j2VUa4pn');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','jE2KRQAq');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','jZUnLi8F');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','jbnco3KT');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','jeoDzmVO');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','kLj6US6D');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','kP1S2ld9');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','mlNw5IbD');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','n4VxT6Uk');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','nGph36GA');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','nNoaLI30');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','nTzuYqNE');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','o00hJcRk');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','ox5XG8EG');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','pZFvtwkc');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','pvPFxJQd');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','qT1l6NEc');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','tXz6LuGS');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','teowd6KU');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','tn07nRqC');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','vHHOKXX2');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','vvMretly');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','wCUGLqeq');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','wkSIqCOi');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','x5FvJly4');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','xm7nbout');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','zJawnehK');
INSERT INTO "archive_importers" VALUES('xRCmGYdAZ7hA','zZoXccuW');
CREATE TABLE archive_names (
	player VARCHAR NOT NULL, 
	words VARCHAR NOT NULL, 
	loose_words VARCHAR NOT NULL, 
	PRIMARY KEY (player, words)
)
 WITHOUT ROWID

;
INSERT INTO "archive_names" VALUES('DbI3sBcIofZJ',' di ',' di ');
INSERT INTO "archive_names" VALUES('WwGGOW525dXD',' cy ',' cy ');
INSERT INTO "archive_names" VALUES('name:black',' black ',' black ');
INSERT INTO "archive_names" VALUES('name:pupil 0',' pupil 0 ',' pupil 0 ');
INSERT INTO "archive_names" VALUES('name:pupil 1',' pupil 1 ',' pupil 1 ');
INSERT INTO "archive_names" VALUES('name:pupil 10',' pupil 10 ',' pupil 10 ');
INSERT INTO "archive_names" VALUES('name:pupil 11',' pupil 11 ',' pupil 11 ');
INSERT INTO "archive_names" VALUES('name:pupil 12',' pupil 12 ',' pupil 12 ');
INSERT INTO "archive_names" VALUES('name:pupil 13',' pupil 13 ',' pupil 13 ');
INSERT INTO "archive_names" VALUES('name:pupil 14',' pupil 14 ',' pupil 14 ');
INSERT INTO "archive_names" VALUES('name:pupil 15',' pupil 15 ',' pupil 15 ');
INSERT INTO "archive_names" VALUES('name:pupil 16',' pupil 16 ',' pupil 16 ');
INSERT INTO "archive_names" VALUES('name:pupil 17',' pupil 17 ',' pupil 17 ');
INSERT INTO "archive_names" VALUES('name:pupil 18',' pupil 18 ',' pupil 18 ');
INSERT INTO "archive_names" VALUES('name:pupil 19',' pupil 19 ',' pupil 19 ');
INSERT INTO "archive_names" VALUES('name:pupil 2',' pupil 2 ',' pupil 2 ');
INSERT INTO "archive_names" VALUES('name:pupil 20',' pupil 20 ',' pupil 20 ');
INSERT INTO "archive_names" VALUES('name:pupil 21',' pupil 21 ',' pupil 21 ');
INSERT INTO "archive_names" VALUES('name:pupil 22',' pupil 22 ',' pupil 22 ');
INSERT INTO "archive_names" VALUES('name:pupil 23',' pupil 23 ',' pupil 23 ');
INSERT INTO "archive_names" VALUES('name:pupil 24',' pupil 24 ',' pupil 24 ');
INSERT INTO "archive_names" VALUES('name:pupil 25',' pupil 25 ',' pupil 25 ');
INSERT INTO "archive_names" VALUES('name:pupil 26',' pupil 26 ',' pupil 26 ');
INSERT INTO "archive_names" VALUES('name:pupil 27',' pupil 27 ',' pupil 27 ');
INSERT INTO "archive_names" VALUES('name:pupil 28',' pupil 28 ',' pupil 28 ');
INSERT INTO "archive_names" VALUES('name:pupil 29',' pupil 29 ',' pupil 29 ');
INSERT INTO "archive_names" VALUES('name:pupil 3',' pupil 3 ',' pupil 3 ');
INSERT INTO "archive_names" VALUES('name:pupil 30',' pupil 30 ',' pupil 30 ');
INSERT INTO "archive_names" VALUES('name:pupil 31',' pupil 31 ',' pupil 31 ');
INSERT INTO "archive_names" VALUES('name:pupil 32',' pupil 32 ',' pupil 32 ');
INSERT INTO "archive_names" VALUES('name:pupil 33',' pupil 33 ',' pupil 33 ');
INSERT INTO "archive_names" VALUES('name:pupil 34',' pupil 34 ',' pupil 34 ');
INSERT INTO "archive_names" VALUES('name:pupil 35',' pupil 35 ',' pupil 35 ');
INSERT INTO "archive_names" VALUES('name:pupil 36',' pupil 36 ',' pupil 36 ');
INSERT INTO "archive_names" VALUES('name:pupil 37',' pupil 37 ',' pupil 37 ');
INSERT INTO "archive_names" VALUES('name:pupil 38',' pupil 38 ',' pupil 38 ');
INSERT INTO "archive_names" VALUES('name:pupil 39',' pupil 39 ',' pupil 39 ');
INSERT INTO "archive_names" VALUES('name:pupil 4',' pupil 4 ',' pupil 4 ');
INSERT INTO "archive_names" VALUES('name:pupil 40',' pupil 40 ',' pupil 40 ');
INSERT INTO "archive_names" VALUES('name:pupil 41',' pupil 41 ',' pupil 41 ');
INSERT INTO "archive_names" VALUES('name:pupil 42',' pupil 42 ',' pupil 42 ');
INSERT INTO "archive_names" VALUES('name:pupil 43',' pupil 43 ',' pupil 43 ');
INSERT INTO "archive_names" VALUES('name:pupil 44',' pupil 44 ',' pupil 44 ');
INSERT INTO "archive_names" VALUES('name:pupil 45',' pupil 45 ',' pupil 45 ');
INSERT INTO "archive_names" VALUES('name:pupil 46',' pupil 46 ',' pupil 46 ');
INSERT INTO "archive_names" VALUES('name:pupil 47',' pupil 47 ',' pupil 47 ');
INSERT INTO "archive_names" VALUES('name:pupil 48',' pupil 48 ',' pupil 48 ');
INSERT INTO "archive_names" VALUES('name:pupil 49',' pupil 49 ',' pupil 49 ');
INSERT INTO "archive_names" VALUES('name:pupil 5',' pupil 5 ',' pupil 5 ');
INSERT INTO "archive_names" VALUES('name:pupil 50',' pupil 50 ',' pupil 50 ');
INSERT INTO "archive_names" VALUES('name:pupil 51',' pupil 51 ',' pupil 51 ');
INSERT INTO "archive_names" VALUES('name:pupil 52',' pupil 52 ',' pupil 52 ');
INSERT INTO "archive_names" VALUES('name:pupil 53',' pupil 53 ',' pupil 53 ');
INSERT INTO "archive_names" VALUES('name:pupil 54',' pupil 54 ',' pupil 54 ');
INSERT INTO "archive_names" VALUES('name:pupil 55',' pupil 55 ',' pupil 55 ');
INSERT INTO "archive_names" VALUES('name:pupil 56',' pupil 56 ',' pupil 56 ');
INSERT INTO "archive_names" VALUES('name:pupil 57',' pupil 57 ',' pupil 57 ');
INSERT INTO "archive_names" VALUES('name:pupil 58',' pupil 58 ',' pupil 58 ');
INSERT INTO "archive_names" VALUES('name:pupil 59',' pupil 59 ',' pupil 59 ');
INSERT INTO "archive_names" VALUES('name:pupil 6',' pupil 6 ',' pupil 6 ');
INSERT INTO "archive_names" VALUES('name:pupil 60',' pupil 60 ',' pupil 60 ');
INSERT INTO "archive_names" VALUES('name:pupil 61',' pupil 61 ',' pupil 61 ');
INSERT INTO "archive_names" VALUES('name:pupil 62',' pupil 62 ',' pupil 62 ');
INSERT INTO "archive_names" VALUES('name:pupil 63',' pupil 63 ',' pupil 63 ');
INSERT INTO "archive_names" VALUES('name:pupil 64',' pupil 64 ',' pupil 64 ');
INSERT INTO "archive_names" VALUES('name:pupil 65',' pupil 65 ',' pupil 65 ');
INSERT INTO "archive_names" VALUES('name:pupil 66',' pupil 66 ',' pupil 66 ');
INSERT INTO "archive_names" VALUES('name:pupil 67',' pupil 67 ',' pupil 67 ');
INSERT INTO "archive_names" VALUES('name:pupil 68',' pupil 68 ',' pupil 68 ');
INSERT INTO "archive_names" VALUES('name:pupil 69',' pupil 69 ',' pupil 69 ');
INSERT INTO "archive_names" VALUES('name:pupil 7',' pupil 7 ',' pupil 7 ');
INSERT INTO "archive_names" VALUES('name:pupil 70',' pupil 70 ',' pupil 70 ');
INSERT INTO "archive_names" VALUES('name:pupil 71',' pupil 71 ',' pupil 71 ');
INSERT INTO "archive_names" VALUES('name:pupil 72',' pupil 72 ',' pupil 72 ');
INSERT INTO "archive_names" VALUES('name:pupil 73',' pupil 73 ',' pupil 73 ');
INSERT INTO "archive_names" VALUES('name:pupil 74',' pupil 74 ',' pupil 74 ');
INSERT INTO "archive_names" VALUES('name:pupil 75',' pupil 75 ',' pupil 75 ');
INSERT INTO "archive_names" VALUES('name:pupil 76',' pupil 76 ',' pupil 76 ');
INSERT INTO "archive_names" VALUES('name:pupil 77',' pupil 77 ',' pupil 77 ');
INSERT INTO "archive_names" VALUES('name:pupil 78',' pupil 78 ',' pupil 78 ');
INSERT INTO "archive_names" VALUES('name:pupil 79',' pupil 79 ',' pupil 79 ');
INSERT INTO "archive_names" VALUES('name:pupil 8',' pupil 8 ',' pupil 8 ');
INSERT INTO "archive_names" VALUES('name:pupil 80',' pupil 80 ',' pupil 80 ');
INSERT INTO "archive_names" VALUES('name:pupil 81',' pupil 81 ',' pupil 81 ');
INSERT INTO "archive_names" VALUES('name:pupil 82',' pupil 82 ',' pupil 82 ');
INSERT INTO "archive_names" VALUES('name:pupil 83',' pupil 83 ',' pupil 83 ');
INSERT INTO "archive_names" VALUES('name:pupil 84',' pupil 84 ',' pupil 84 ');
INSERT INTO "archive_names" VALUES('name:pupil 85',' pupil 85 ',' pupil 85 ');
INSERT INTO "archive_names" VALUES('name:pupil 86',' pupil 86 ',' pupil 86 ');
INSERT INTO "archive_names" VALUES('name:pupil 87',' pupil 87 ',' pupil 87 ');
INSERT INTO "archive_names" VALUES('name:pupil 88',' pupil 88 ',' pupil 88 ');
INSERT INTO "archive_names" VALUES('name:pupil 89',' pupil 89 ',' pupil 89 ');
INSERT INTO "archive_names" VALUES('name:pupil 9',' pupil 9 ',' pupil 9 ');
INSERT INTO "archive_names" VALUES('name:pupil 90',' pupil 90 ',' pupil 90 ');
INSERT INTO "archive_names" VALUES('name:pupil 91',' pupil 91 ',' pupil 91 ');
INSERT INTO "archive_names" VALUES('name:pupil 92',' pupil 92 ',' pupil 92 ');
INSERT INTO "archive_names" VALUES('name:pupil 93',' pupil 93 ',' pupil 93 ');
INSERT INTO "archive_names" VALUES('name:pupil 94',' pupil 94 ',' pupil 94 ');
INSERT INTO "archive_names" VALUES('name:pupil 95',' pupil 95 ',' pupil 95 ');
INSERT INTO "archive_names" VALUES('name:pupil 96',' pupil 96 ',' pupil 96 ');
INSERT INTO "archive_names" VALUES('name:pupil 97',' pupil 97 ',' pupil 97 ');
INSERT INTO "archive_names" VALUES('name:pupil 98',' pupil 98 ',' pupil 98 ');
INSERT INTO "archive_names" VALUES('name:pupil 99',' pupil 99 ',' pupil 99 ');
INSERT INTO "archive_names" VALUES('suPsOj6A5ZUm',' zoe ',' zoe ');
INSERT INTO "archive_names" VALUES('xRCmGYdAZ7hA',' ada ',' ada ');
CREATE TABLE archive_players (
	player VARCHAR NOT NULL, 
	played_unix_ms BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	PRIMARY KEY (player, played_unix_ms, number, seat)
)
 WITHOUT ROWID

;
INSERT INTO "archive_players" VALUES('DbI3sBcIofZJ',1798519776263,1,1);
INSERT INTO "archive_players" VALUES('WwGGOW525dXD',1798519776263,1,0);
INSERT INTO "archive_players" VALUES('suPsOj6A5ZUm',1798519787132,2,0);
INSERT INTO "archive_players" VALUES('xRCmGYdAZ7hA',1798519787132,2,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,3,1);
INSERT INTO "archive_players" VALUES('name:pupil 0',-100000000000000,3,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,4,1);
INSERT INTO "archive_players" VALUES('name:pupil 1',-100000000000000,4,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,5,1);
INSERT INTO "archive_players" VALUES('name:pupil 2',-100000000000000,5,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,6,1);
INSERT INTO "archive_players" VALUES('name:pupil 3',-100000000000000,6,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,7,1);
INSERT INTO "archive_players" VALUES('name:pupil 4',-100000000000000,7,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,8,1);
INSERT INTO "archive_players" VALUES('name:pupil 5',-100000000000000,8,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,9,1);
INSERT INTO "archive_players" VALUES('name:pupil 6',-100000000000000,9,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,10,1);
INSERT INTO "archive_players" VALUES('name:pupil 7',-100000000000000,10,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,11,1);
INSERT INTO "archive_players" VALUES('name:pupil 8',-100000000000000,11,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,12,1);
INSERT INTO "archive_players" VALUES('name:pupil 9',-100000000000000,12,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,13,1);
INSERT INTO "archive_players" VALUES('name:pupil 10',-100000000000000,13,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,14,1);
INSERT INTO "archive_players" VALUES('name:pupil 11',-100000000000000,14,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,15,1);
INSERT INTO "archive_players" VALUES('name:pupil 12',-100000000000000,15,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,16,1);
INSERT INTO "archive_players" VALUES('name:pupil 13',-100000000000000,16,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,17,1);
INSERT INTO "archive_players" VALUES('name:pupil 14',-100000000000000,17,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,18,1);
INSERT INTO "archive_players" VALUES('name:pupil 15',-100000000000000,18,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,19,1);
INSERT INTO "archive_players" VALUES('name:pupil 16',-100000000000000,19,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,20,1);
INSERT INTO "archive_players" VALUES('name:pupil 17',-100000000000000,20,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,21,1);
INSERT INTO "archive_players" VALUES('name:pupil 18',-100000000000000,21,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,22,1);
INSERT INTO "archive_players" VALUES('name:pupil 19',-100000000000000,22,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,23,1);
INSERT INTO "archive_players" VALUES('name:pupil 20',-100000000000000,23,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,24,1);
INSERT INTO "archive_players" VALUES('name:pupil 21',-100000000000000,24,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,25,1);
INSERT INTO "archive_players" VALUES('name:pupil 22',-100000000000000,25,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,26,1);
INSERT INTO "archive_players" VALUES('name:pupil 23',-100000000000000,26,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,27,1);
INSERT INTO "archive_players" VALUES('name:pupil 24',-100000000000000,27,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,28,1);
INSERT INTO "archive_players" VALUES('name:pupil 25',-100000000000000,28,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,29,1);
INSERT INTO "archive_players" VALUES('name:pupil 26',-100000000000000,29,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,30,1);
INSERT INTO "archive_players" VALUES('name:pupil 27',-100000000000000,30,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,31,1);
INSERT INTO "archive_players" VALUES('name:pupil 28',-100000000000000,31,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,32,1);
INSERT INTO "archive_players" VALUES('name:pupil 29',-100000000000000,32,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,33,1);
INSERT INTO "archive_players" VALUES('name:pupil 30',-100000000000000,33,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,34,1);
INSERT INTO "archive_players" VALUES('name:pupil 31',-100000000000000,34,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,35,1);
INSERT INTO "archive_players" VALUES('name:pupil 32',-100000000000000,35,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,36,1);
INSERT INTO "archive_players" VALUES('name:pupil 33',-100000000000000,36,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,37,1);
INSERT INTO "archive_players" VALUES('name:pupil 34',-100000000000000,37,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,38,1);
INSERT INTO "archive_players" VALUES('name:pupil 35',-100000000000000,38,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,39,1);
INSERT INTO "archive_players" VALUES('name:pupil 36',-100000000000000,39,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,40,1);
INSERT INTO "archive_players" VALUES('name:pupil 37',-100000000000000,40,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,41,1);
INSERT INTO "archive_players" VALUES('name:pupil 38',-100000000000000,41,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,42,1);
INSERT INTO "archive_players" VALUES('name:pupil 39',-100000000000000,42,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,43,1);
INSERT INTO "archive_players" VALUES('name:pupil 40',-100000000000000,43,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,44,1);
INSERT INTO "archive_players" VALUES('name:pupil 41',-100000000000000,44,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,45,1);
INSERT INTO "archive_players" VALUES('name:pupil 42',-100000000000000,45,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,46,1);
INSERT INTO "archive_players" VALUES('name:pupil 43',-100000000000000,46,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,47,1);
INSERT INTO "archive_players" VALUES('name:pupil 44',-100000000000000,47,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,48,1);
INSERT INTO "archive_players" VALUES('name:pupil 45',-100000000000000,48,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,49,1);
INSERT INTO "archive_players" VALUES('name:pupil 46',-100000000000000,49,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,50,1);
INSERT INTO "archive_players" VALUES('name:pupil 47',-100000000000000,50,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,51,1);
INSERT INTO "archive_players" VALUES('name:pupil 48',-100000000000000,51,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,52,1);
INSERT INTO "archive_players" VALUES('name:pupil 49',-100000000000000,52,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,53,1);
INSERT INTO "archive_players" VALUES('name:pupil 50',-100000000000000,53,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,54,1);
INSERT INTO "archive_players" VALUES('name:pupil 51',-100000000000000,54,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,55,1);
INSERT INTO "archive_players" VALUES('name:pupil 52',-100000000000000,55,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,56,1);
INSERT INTO "archive_players" VALUES('name:pupil 53',-100000000000000,56,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,57,1);
INSERT INTO "archive_players" VALUES('name:pupil 54',-100000000000000,57,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,58,1);
INSERT INTO "archive_players" VALUES('name:pupil 55',-100000000000000,58,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,59,1);
INSERT INTO "archive_players" VALUES('name:pupil 56',-100000000000000,59,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,60,1);
INSERT INTO "archive_players" VALUES('name:pupil 57',-100000000000000,60,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,61,1);
INSERT INTO "archive_players" VALUES('name:pupil 58',-100000000000000,61,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,62,1);
INSERT INTO "archive_players" VALUES('name:pupil 59',-100000000000000,62,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,63,1);
INSERT INTO "archive_players" VALUES('name:pupil 60',-100000000000000,63,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,64,1);
INSERT INTO "archive_players" VALUES('name:pupil 61',-100000000000000,64,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,65,1);
INSERT INTO "archive_players" VALUES('name:pupil 62',-100000000000000,65,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,66,1);
INSERT INTO "archive_players" VALUES('name:pupil 63',-100000000000000,66,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,67,1);
INSERT INTO "archive_players" VALUES('name:pupil 64',-100000000000000,67,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,68,1);
INSERT INTO "archive_players" VALUES('name:pupil 65',-100000000000000,68,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,69,1);
INSERT INTO "archive_players" VALUES('name:pupil 66',-100000000000000,69,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,70,1);
INSERT INTO "archive_players" VALUES('name:pupil 67',-100000000000000,70,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,71,1);
INSERT INTO "archive_players" VALUES('name:pupil 68',-100000000000000,71,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,72,1);
INSERT INTO "archive_players" VALUES('name:pupil 69',-100000000000000,72,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,73,1);
INSERT INTO "archive_players" VALUES('name:pupil 70',-100000000000000,73,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,74,1);
INSERT INTO "archive_players" VALUES('name:pupil 71',-100000000000000,74,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,75,1);
INSERT INTO "archive_players" VALUES('name:pupil 72',-100000000000000,75,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,76,1);
INSERT INTO "archive_players" VALUES('name:pupil 73',-100000000000000,76,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,77,1);
INSERT INTO "archive_players" VALUES('name:pupil 74',-100000000000000,77,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,78,1);
INSERT INTO "archive_players" VALUES('name:pupil 75',-100000000000000,78,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,79,1);
INSERT INTO "archive_players" VALUES('name:pupil 76',-100000000000000,79,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,80,1);
INSERT INTO "archive_players" VALUES('name:pupil 77',-100000000000000,80,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,81,1);
INSERT INTO "archive_players" VALUES('name:pupil 78',-100000000000000,81,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,82,1);
INSERT INTO "archive_players" VALUES('name:pupil 79',-100000000000000,82,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,83,1);
INSERT INTO "archive_players" VALUES('name:pupil 80',-100000000000000,83,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,84,1);
INSERT INTO "archive_players" VALUES('name:pupil 81',-100000000000000,84,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,85,1);
INSERT INTO "archive_players" VALUES('name:pupil 82',-100000000000000,85,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,86,1);
INSERT INTO "archive_players" VALUES('name:pupil 83',-100000000000000,86,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,87,1);
INSERT INTO "archive_players" VALUES('name:pupil 84',-100000000000000,87,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,88,1);
INSERT INTO "archive_players" VALUES('name:pupil 85',-100000000000000,88,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,89,1);
INSERT INTO "archive_players" VALUES('name:pupil 86',-100000000000000,89,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,90,1);
INSERT INTO "archive_players" VALUES('name:pupil 87',-100000000000000,90,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,91,1);
INSERT INTO "archive_players" VALUES('name:pupil 88',-100000000000000,91,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,92,1);
INSERT INTO "archive_players" VALUES('name:pupil 89',-100000000000000,92,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,93,1);
INSERT INTO "archive_players" VALUES('name:pupil 90',-100000000000000,93,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,94,1);
INSERT INTO "archive_players" VALUES('name:pupil 91',-100000000000000,94,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,95,1);
INSERT INTO "archive_players" VALUES('name:pupil 92',-100000000000000,95,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,96,1);
INSERT INTO "archive_players" VALUES('name:pupil 93',-100000000000000,96,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,97,1);
INSERT INTO "archive_players" VALUES('name:pupil 94',-100000000000000,97,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,98,1);
INSERT INTO "archive_players" VALUES('name:pupil 95',-100000000000000,98,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,99,1);
INSERT INTO "archive_players" VALUES('name:pupil 96',-100000000000000,99,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,100,1);
INSERT INTO "archive_players" VALUES('name:pupil 97',-100000000000000,100,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,101,1);
INSERT INTO "archive_players" VALUES('name:pupil 98',-100000000000000,101,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,102,1);
INSERT INTO "archive_players" VALUES('name:pupil 99',-100000000000000,102,0);
INSERT INTO "archive_players" VALUES('suPsOj6A5ZUm',1798519800878,103,1);
INSERT INTO "archive_players" VALUES('xRCmGYdAZ7hA',1798519800878,103,0);
CREATE TABLE challenges (
	id VARCHAR NOT NULL, 
	challenger_id VARCHAR NOT NULL, 
	opponent_id VARCHAR, 
	details TEXT NOT NULL, 
	status VARCHAR NOT NULL, 
	until_unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(challenger_id) REFERENCES players (id), 
	FOREIGN KEY(opponent_id) REFERENCES players (id)
);
INSERT INTO "challenges" VALUES('ua0Enmdd','xRCmGYdAZ7hA','suPsOj6A5ZUm','{"id":"ua0Enmdd","challenger":{"id":"xRCmGYdAZ7hA","name":"Ada","kind":"account"},"opponent":{"id":"suPsOj6A5ZUm","name":"Zoë","kind":"account"},"terms":{"game":"chess","options":{},"clock":{"days_per_move":3},"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"seat":null,"drawn_seat":0,"rating":1500,"rating_range":null,"until_unix_ms":1799729387389,"status":"open","reason":null,"people_only":false,"is_set_aside":false}','open',1000000000000000);
INSERT INTO "challenges" VALUES('GsOYHORg','xRCmGYdAZ7hA','suPsOj6A5ZUm','{"id":"GsOYHORg","challenger":{"id":"xRCmGYdAZ7hA","name":"Ada","kind":"account"},"opponent":{"id":"suPsOj6A5ZUm","name":"Zoë","kind":"account"},"terms":{"game":"gomoku","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"seat":null,"drawn_seat":0,"rating":1500,"rating_range":null,"until_unix_ms":1798519787787,"status":"declined","reason":"generic","people_only":false,"is_set_aside":false}','declined',1000000000000000);
CREATE TABLE chat (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	player_id VARCHAR NOT NULL, 
	room VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "chat" VALUES('VhRkwMP0',1,'xRCmGYdAZ7hA','players','good luck ♞');
CREATE TABLE club (
	id INTEGER NOT NULL, 
	settings TEXT NOT NULL, 
	last_notice BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "club" VALUES(1,'{"guests":true,"sign_up":true,"chat":true,"watching":true,"own_passwords":true,"closing":true,"language":null}',6);
CREATE TABLE entrants (
	id VARCHAR NOT NULL, 
	tournament_id VARCHAR NOT NULL, 
	player_id VARCHAR, 
	name VARCHAR, 
	number INTEGER NOT NULL, 
	rating INTEGER, 
	team VARCHAR, 
	group_id VARCHAR, 
	attendance VARCHAR NOT NULL, 
	absences TEXT NOT NULL, 
	details TEXT, 
	seen_play_ms BIGINT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "entrants" VALUES('NEYnFVa1','6yEKQtqX','xRCmGYdAZ7hA',NULL,1,1500,'7C','LmiqdNs6COQA','in','{}',NULL,NULL);
INSERT INTO "entrants" VALUES('r0W1Sser','6yEKQtqX','suPsOj6A5ZUm',NULL,2,1500,NULL,NULL,'in','{}',NULL,NULL);
INSERT INTO "entrants" VALUES('ntYbYcOP','6yEKQtqX',NULL,'Émile Roux',3,NULL,NULL,NULL,'in','{}',NULL,NULL);
INSERT INTO "entrants" VALUES('z2NtWnlC','6yEKQtqX',NULL,'Ivy Lane',4,NULL,NULL,NULL,'in','{}',NULL,NULL);
INSERT INTO "entrants" VALUES('C1ozofM1','6OmXVgf2','xRCmGYdAZ7hA',NULL,1,1500,'7C','LmiqdNs6COQA','in','{}',NULL,NULL);
INSERT INTO "entrants" VALUES('qTHZMmvk','6OmXVgf2','VSDmHdHXmVmJ',NULL,2,NULL,NULL,NULL,'in','{}',NULL,NULL);
CREATE TABLE groups (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_unix_ms BIGINT NOT NULL, 
	lesson VARCHAR, 
	lesson_until_unix_ms BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "groups" VALUES('LmiqdNs6COQA','7C',1798519787439,NULL,NULL);
CREATE TABLE heard (
	player_id VARCHAR NOT NULL, 
	subject_id VARCHAR NOT NULL, 
	unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (player_id, subject_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "heard" VALUES('suPsOj6A5ZUm','GsOYHORg',1798519787786);
INSERT INTO "heard" VALUES('xRCmGYdAZ7hA','GsOYHORg',1798519787801);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	unix_ms BIGINT NOT NULL, 
	play_ms BIGINT NOT NULL, 
	paused_until_unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,1798519802157,26578,1798519775104);
CREATE TABLE homework (
	id VARCHAR NOT NULL, 
	group_id VARCHAR NOT NULL, 
	setter_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	wanted INTEGER NOT NULL, 
	set_unix_ms BIGINT NOT NULL, 
	due_unix_ms BIGINT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(group_id) REFERENCES groups (id), 
	FOREIGN KEY(setter_id) REFERENCES players (id)
);
INSERT INTO "homework" VALUES('26043cbacd4d9828','LmiqdNs6COQA','KET0Z585it7F','Back rows',2,1798519793137,NULL);
CREATE TABLE homework_games (
	homework_id VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	PRIMARY KEY (homework_id, table_id), 
	FOREIGN KEY(homework_id) REFERENCES homework (id) ON DELETE CASCADE, 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
CREATE TABLE list_receipts (
	digest VARCHAR NOT NULL, 
	salt VARCHAR NOT NULL, 
	created_unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "list_receipts" VALUES('607824d8f506d438003dbb61a5f34af4f1a4dea3e7a7e083b35b3c0662bfd3ca','JWnoklTb9yYj9SwW41VRFlmwjeIOks9h',1798519787502);
CREATE TABLE log (
	table_id VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	at_ms BIGINT NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (table_id, seq), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "log" VALUES('EWZz333t',1,830,'[{"terms":{"game":"chess","options":{},"clock":{"initial_s":600,"increment_s":0,"delay_s":5,"bronstein_s":0,"stages":[],"seats_s":[]},"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519776263,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"WwGGOW525dXD","name":"Cy","kind":"guest"},"type":"joined"}]');
INSERT INTO "log" VALUES('EWZz333t',3,830,'[{"seat":1,"player":{"id":"DbI3sBcIofZJ","name":"Di","kind":"guest"},"type":"joined"}]');
INSERT INTO "log" VALUES('EWZz333t',4,830,'[{"seat":0,"move":"e4","sent":"e4","clock_ms":600000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('EWZz333t',5,840,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":600000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('EWZz333t',6,859,'[{"seat":0,"seconds":15,"type":"gave_time"}]');
INSERT INTO "log" VALUES('EWZz333t',7,890,'[{"seat":1,"reason":"resignation","type":"withdrew"},{"winner":0,"reason":"resignation","type":"ended"}]');
INSERT INTO "log" VALUES('EWZz333t',9,902,'[{"seat":1,"offer":"rematch","type":"offered"}]');
INSERT INTO "log" VALUES('EWZz333t',10,11098,'[{"offer":"rematch","type":"lapsed"}]');
INSERT INTO "log" VALUES('p62r33pY',1,11553,'[{"terms":{"game":"chess","options":{},"clock":{"initial_s":300,"increment_s":2},"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":true,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519787132,"score":[],"vacancy":null,"type":"opened"},{"seat":1,"player":{"id":"xRCmGYdAZ7hA","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('p62r33pY',3,11572,'[{"seat":0,"player":{"id":"suPsOj6A5ZUm","name":"Zoë","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('p62r33pY',4,11611,'[{"seat":0,"move":"f3","sent":"f3","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('p62r33pY',5,11628,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('p62r33pY',6,11643,'[{"seat":0,"move":"g4","sent":"g4","clock_ms":301985,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('p62r33pY',7,11655,'[{"seat":1,"move":"Qh4#","sent":"Qh4#","clock_ms":301988,"lag_ms":0,"type":"moved"},{"winner":1,"reason":"checkmate","type":"ended"}]');
INSERT INTO "log" VALUES('VhRkwMP0',1,11695,'[{"terms":{"game":"chess","options":{},"clock":{"initial_s":300,"increment_s":2},"takebacks":false,"invitation":"0nvTUNIvs16X","pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519787273,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"xRCmGYdAZ7hA","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('VhRkwMP0',3,11711,'[{"seat":1,"player":{"id":"VSDmHdHXmVmJ","name":"Gus","kind":"guest"},"type":"joined"}]');
INSERT INTO "log" VALUES('VhRkwMP0',4,11741,'[{"seat":0,"move":"e4","sent":"e4","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('VhRkwMP0',5,11756,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('VhRkwMP0',6,11768,'[{"seat":0,"move":"Nf3","sent":"Nf3","clock_ms":301988,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('15UlZIKO',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789113,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 83\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 83","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('2K56oOuA',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789112,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 74\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 74","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('2mL6z10Y',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789111,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 63\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 63","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('33BcBxPu',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789109,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 39\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 39","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('3oCbY8Yt',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789108,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 34\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 34","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('3pcb15QO',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789112,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 70\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 70","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('4iPNKWB5',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789110,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 48\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 48","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('4tmz2uxF',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789113,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 84\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 84","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('6mWxcnER',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789110,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 53\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 53","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('7DtBZsDz',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789109,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 38\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 38","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('80CrFEqk',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789109,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 36\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 36","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('8QNMMOuw',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789113,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 78\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 78","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('8j8uBt7O',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789109,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 45\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 45","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('9RnuThrm',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789114,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 90\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 90","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('9hqEPhSo',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789115,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 98\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 98","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('BNTArQfM',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789111,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 62\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 62","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('BjKtUoHJ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789111,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 61\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 61","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('CB2yVpxa',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789111,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 60\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 60","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('ElpGyRLl',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789111,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 56\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 56","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('FC2mat4n',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789103,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 11\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 11","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('FvWO4YTo',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789103,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 15\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 15","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('GAx4lfXF',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789114,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 87\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 87","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('GDHk4HFk',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789111,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 57\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 57","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('GXtgzxtg',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789112,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 68\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 68","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Gizar6Wm',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789112,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 75\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 75","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('HEL4iNYq',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789104,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 22\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 22","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('IfiSVXFC',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789111,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 66\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 66","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('IkSy9fCK',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789114,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 88\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 88","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('J4ekb6UA',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789108,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 29\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 29","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('KXC2HEVZ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789111,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 58\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 58","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('KZHKaq78',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789103,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 13\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 13","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('KkDaES6s',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789113,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 82\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 82","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Kv5ktGME',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789103,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 12\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 12","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('LrWUUdlC',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789114,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 97\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 97","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('LuYhoDN8',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789110,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 47\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 47","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('OjjY79Az',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789104,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 21\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 21","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Oz4Il9c8',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789112,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 69\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 69","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('PrGDxGwl',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789103,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 18\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 18","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('PxZIqHqd',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789102,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 7\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 7","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('QSwzPqCv',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789109,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 42\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 42","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('QgVW0SH4',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789114,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 89\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 89","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('QvewfA4E',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789108,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 32\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 32","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('R1kK7WO6',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789114,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 95\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 95","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('RoFrpBrO',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789104,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 25\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 25","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('SAXhuAzG',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789112,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 71\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 71","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('SaVCij55',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789113,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 85\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 85","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('SnKHWy3U',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789104,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 23\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 23","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('U0wjcSGx',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789104,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 19\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 19","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('UmcvlDlv',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789112,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 72\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 72","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('VDIkOi4k',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789103,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 17\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 17","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('WBCW6pgR',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789114,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 91\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 91","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('WkJpdVgD',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789113,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 81\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 81","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('X3i1F0cL',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789104,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 20\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 20","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Xgy9neGe',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789111,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 64\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 64","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Z6zllaXA',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789103,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 8\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 8","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('ZAhwpT1y',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789113,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 77\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 77","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Zjfcug8N',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789102,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 4\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 4","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('aVBiDzgF',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789112,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 67\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 67","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('cqKe9F3W',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789103,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 14\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 14","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('d7m9Z1v2',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789108,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 31\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 31","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('dJ08d4h8',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789110,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 51\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 51","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('eTWG06r8',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789110,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 54\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 54","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('f3l15oUZ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789113,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 80\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 80","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('fnTSEr4D',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789102,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 2\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 2","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('g0Wnvuw6',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789109,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 46\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 46","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('hDxbaxbX',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789102,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 5\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 5","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('hSFhMuDb',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789103,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 16\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 16","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('haREjVet',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789109,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 40\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 40","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('hcn8u2hb',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789113,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 79\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 79","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('hzMZwrPs',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789114,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 96\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 96","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('i3Fx7eMO',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789110,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 50\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 50","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('iJCEbgKb',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789111,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 65\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 65","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('j2VUa4pn',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789114,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 93\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 93","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('jE2KRQAq',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789101,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 0\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 0","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('jZUnLi8F',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789109,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 37\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 37","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('jbnco3KT',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789115,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 99\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 99","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('jeoDzmVO',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789108,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 33\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 33","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('kLj6US6D',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789109,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 43\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 43","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('kP1S2ld9',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789103,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 10\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 10","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('mlNw5IbD',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789107,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 26\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 26","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('n4VxT6Uk',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789113,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 86\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 86","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('nGph36GA',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789114,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 94\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 94","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('nNoaLI30',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789109,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 44\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 44","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('nTzuYqNE',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789110,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 52\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 52","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('o00hJcRk',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789107,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 27\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 27","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('ox5XG8EG',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789104,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 24\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 24","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('pZFvtwkc',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789102,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 1\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 1","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('pvPFxJQd',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789109,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 41\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 41","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('qT1l6NEc',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789110,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 49\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 49","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('tXz6LuGS',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789102,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 3\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 3","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('teowd6KU',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789112,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 73\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 73","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('tn07nRqC',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789103,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 9\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 9","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('vHHOKXX2',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789110,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 55\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 55","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('vvMretly',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789108,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 35\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 35","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('wCUGLqeq',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789108,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 30\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 30","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('wkSIqCOi',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789114,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 92\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 92","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('x5FvJly4',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789111,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 59\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 59","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('xm7nbout',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789113,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 76\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 76","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('zJawnehK',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789108,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 28\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 28","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('zZoXccuW',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519789102,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 6\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 6","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"xRCmGYdAZ7hA","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('ZlthPPae',1,24007,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":["no_abort","no_rematch"],"origin":{"kind":"tournament","id":"6OmXVgf2"},"no_show_ms":1000,"moves":[]},"unix_ms":1798519799586,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"xRCmGYdAZ7hA","name":"Ada","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"VSDmHdHXmVmJ","name":"Gus","kind":"guest"},"type":"joined"}]');
INSERT INTO "log" VALUES('ZlthPPae',4,25049,'[{"seat":0,"type":"excused"}]');
INSERT INTO "log" VALUES('ZlthPPae',5,25090,'[{"winner":null,"reason":"aborted","type":"ended"}]');
INSERT INTO "log" VALUES('HRCvTl3J',1,25299,'[{"terms":{"game":"chess960","options":{"number":518},"clock":{"days_per_move":3},"takebacks":true,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519800878,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"xRCmGYdAZ7hA","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('HRCvTl3J',3,25312,'[{"seat":1,"player":{"id":"suPsOj6A5ZUm","name":"Zoë","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('HRCvTl3J',4,25362,'[{"seat":0,"move":"e4","sent":"e4","clock_ms":259200000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('HRCvTl3J',5,25387,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":259200000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('HRCvTl3J',6,25401,'[{"seat":0,"offer":"draw","type":"offered"}]');
INSERT INTO "log" VALUES('HRCvTl3J',7,25422,'[{"seat":1,"offer":"draw","type":"declined"}]');
INSERT INTO "log" VALUES('HRCvTl3J',8,25435,'[{"seat":0,"offer":"takeback","type":"offered"}]');
INSERT INTO "log" VALUES('HRCvTl3J',9,25449,'[{"plies":2,"type":"took_back"}]');
INSERT INTO "log" VALUES('HRCvTl3J',10,25476,'[{"seat":0,"reason":"resignation","type":"withdrew"},{"winner":1,"reason":"resignation","type":"ended"}]');
INSERT INTO "log" VALUES('HRCvTl3J',12,25500,'[{"seat":1,"offer":"rematch","type":"offered"}]');
INSERT INTO "log" VALUES('HRCvTl3J',13,25517,'[{"table_id":"nCWTcoER","type":"rematched"}]');
INSERT INTO "log" VALUES('nCWTcoER',1,25525,'[{"terms":{"game":"chess960","options":{"number":518},"clock":{"days_per_move":3},"takebacks":true,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":{"kind":"series","id":"HRCvTl3J"},"no_show_ms":null,"moves":[]},"unix_ms":1798519801104,"score":[1.0,0.0],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"suPsOj6A5ZUm","name":"Zoë","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"xRCmGYdAZ7hA","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('kMYoVptz',1,25550,'[{"terms":{"game":"line","options":{"seats":3,"gravity":true},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519801129,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"xRCmGYdAZ7hA","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('kMYoVptz',3,25564,'[{"seat":2,"player":{"id":"suPsOj6A5ZUm","name":"Zoë","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('kMYoVptz',4,25594,'[{"seat":1,"player":{"id":"VSDmHdHXmVmJ","name":"Gus","kind":"guest"},"type":"joined"}]');
INSERT INTO "log" VALUES('kMYoVptz',5,25627,'[{"seat":0,"move":"1","sent":"1","clock_ms":null,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('kMYoVptz',6,25647,'[{"seat":1,"move":"2","sent":"2","clock_ms":null,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('kMYoVptz',7,25657,'[{"seat":2,"move":"3","sent":"3","clock_ms":null,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('kMYoVptz',8,25681,'[{"seat":2,"reason":"resignation","type":"withdrew"}]');
INSERT INTO "log" VALUES('dwJJGmlM',1,25720,'[{"terms":{"game":"connect4","options":{},"clock":null,"takebacks":true,"invitation":null,"pass_and_play":false,"computer":2,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519801298,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"xRCmGYdAZ7hA","name":"Ada","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"computer-1","name":"Computer, level 2","kind":"computer"},"type":"joined"}]');
INSERT INTO "log" VALUES('V2UlJfcU',1,25753,'[{"terms":{"game":"gomoku","options":{},"clock":null,"takebacks":true,"invitation":null,"pass_and_play":true,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519801332,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"xRCmGYdAZ7hA","name":"Ada","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"xRCmGYdAZ7hA","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('TjM7UCY7',1,25927,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":true,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":["no_abort"],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519801506,"score":[],"vacancy":{"opener_id":"xRCmGYdAZ7hA","life_ms":86400000,"reserved":[]},"type":"opened"}]');
CREATE TABLE memberships (
	group_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	teaches BOOLEAN NOT NULL, 
	PRIMARY KEY (group_id, player_id, teaches), 
	FOREIGN KEY(group_id) REFERENCES groups (id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "memberships" VALUES('LmiqdNs6COQA','gVbEpJ8zWa4P',0);
INSERT INTO "memberships" VALUES('LmiqdNs6COQA','xRCmGYdAZ7hA',0);
CREATE TABLE mistakes (
	puzzle_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	fault VARCHAR NOT NULL, 
	played VARCHAR NOT NULL, 
	streak INTEGER NOT NULL, 
	due_unix_ms BIGINT, 
	PRIMARY KEY (puzzle_id), 
	FOREIGN KEY(puzzle_id) REFERENCES puzzles (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "mistakes" VALUES('FHr4MAVX1IBS','suPsOj6A5ZUm','allowed','g4',0,1798519798555);
CREATE TABLE notices (
	topic VARCHAR NOT NULL, 
	number BIGINT NOT NULL, 
	PRIMARY KEY (topic)
);
INSERT INTO "notices" VALUES('the settings',1);
INSERT INTO "notices" VALUES('access of gVbEpJ8zWa4P',2);
INSERT INTO "notices" VALUES('access of xRCmGYdAZ7hA',3);
INSERT INTO "notices" VALUES('ZlthPPae',4);
INSERT INTO "notices" VALUES('news for VSDmHdHXmVmJ',5);
INSERT INTO "notices" VALUES('the seating',5);
INSERT INTO "notices" VALUES('news for xRCmGYdAZ7hA',5);
INSERT INTO "notices" VALUES('access of ViLe5dFs3pn9',6);
CREATE TABLE pairings (
	id VARCHAR NOT NULL, 
	tournament_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	board INTEGER NOT NULL, 
	first_id VARCHAR NOT NULL, 
	second_id VARCHAR, 
	result VARCHAR, 
	settled BIGINT, 
	advances_id VARCHAR, 
	scored BOOLEAN NOT NULL, 
	wooden BOOLEAN NOT NULL, 
	table_id VARCHAR, 
	record_id VARCHAR, 
	lapses_unix_ms BIGINT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id), 
	FOREIGN KEY(first_id) REFERENCES entrants (id), 
	FOREIGN KEY(second_id) REFERENCES entrants (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id), 
	FOREIGN KEY(record_id) REFERENCES tables (id)
);
INSERT INTO "pairings" VALUES('OX5IP58V','6yEKQtqX',1,1,1,'NEYnFVa1','ntYbYcOP','1/2-1/2',1,NULL,1,1,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('PykNR235','6yEKQtqX',2,1,2,'z2NtWnlC','r0W1Sser',NULL,NULL,NULL,1,1,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('c9a1VLV5','6OmXVgf2',1,1,1,'C1ozofM1','qTHZMmvk',NULL,NULL,NULL,1,0,NULL,NULL,NULL);
CREATE TABLE players (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	name_key VARCHAR, 
	password_hash VARCHAR, 
	status VARCHAR NOT NULL, 
	organiser BOOLEAN NOT NULL, 
	created_unix_ms BIGINT NOT NULL, name_words VARCHAR, teacher BOOLEAN DEFAULT 0 NOT NULL, last_seen_unix_ms BIGINT, locks_lifted INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (name_key)
);
INSERT INTO "players" VALUES('WwGGOW525dXD','Cy','guest',NULL,NULL,'active',0,1798519776222,NULL,0,1798519777117,0);
INSERT INTO "players" VALUES('DbI3sBcIofZJ','Di','guest',NULL,NULL,'active',0,1798519776248,NULL,0,1798519777117,0);
INSERT INTO "players" VALUES('KET0Z585it7F','Organiser','account','organiser','$argon2id$v=19$m=19456,t=2,p=1$Xc9nCKimtBm7oOhSxmDvuA$Wje3lT3d9BuXzSYB5Ep2o81iUllXs15nbVRAzT+JHpY','active',1,1798519786841,'organiser',0,1798519787137,0);
INSERT INTO "players" VALUES('xRCmGYdAZ7hA','Ada','account','ada','$argon2id$v=19$m=19456,t=2,p=1$82DVH0dne3xuCqKwl9dYGA$uy4e167YkV+0is53UwVMkomtV3LvxHK4ez1t4kSvVTM','active',0,1798519786984,'ada',0,1798519787137,0);
INSERT INTO "players" VALUES('suPsOj6A5ZUm','Zoë','account','zoë','$argon2id$v=19$m=19456,t=2,p=1$YxGSAFv3dy8vJj8y4DqXdQ$OjsbU6IlZvFjyHpymOKTGGzguyY6o3sb4NJx0eABLyY','active',0,1798519787064,'zoe',0,1798519789149,0);
INSERT INTO "players" VALUES('VSDmHdHXmVmJ','Gus','guest',NULL,NULL,'active',0,1798519787079,NULL,0,1798519789149,0);
INSERT INTO "players" VALUES('gVbEpJ8zWa4P','Una Marsh','account','una marsh','$argon2id$v=19$m=19456,t=2,p=1$JAWBSYLkutH9GfPalFjVPg$afwTEHyvxNfh88XLCCbcWJftU5hpDRiO3D6OCopcN+c','active',0,1798519787502,'marsh una',0,NULL,0);
INSERT INTO "players" VALUES('ViLe5dFs3pn9','Mal','account','mal','$argon2id$v=19$m=19456,t=2,p=1$ubFg/Cl0Vy/rumI8qeKnRg$GQfTkJBKD1ccVTvkXVSBGb/dXlTKT7abods0laHeSRc','banned',0,1798519800816,'mal',0,NULL,0);
CREATE TABLE position_counts (
	"key" BIGINT NOT NULL, 
	move VARCHAR NOT NULL, 
	result VARCHAR NOT NULL, 
	games BIGINT NOT NULL, 
	PRIMARY KEY ("key", move, result)
)
 WITHOUT ROWID

;
INSERT INTO "position_counts" VALUES(607627004033678434,'','1',1);
INSERT INTO "position_counts" VALUES(607627004033678434,'e4','0',101);
INSERT INTO "position_counts" VALUES(607627004033678434,'f3','1',1);
INSERT INTO "position_counts" VALUES(2258124853954938192,'e5','0',101);
INSERT INTO "position_counts" VALUES(2258164873837650952,'','0',101);
CREATE TABLE positions (
	"key" BIGINT NOT NULL, 
	played_unix_ms BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	move VARCHAR NOT NULL, 
	PRIMARY KEY ("key", played_unix_ms, number)
)
 WITHOUT ROWID

;
INSERT INTO "positions" VALUES(-9123140002715298458,1798519787132,2,'e5');
INSERT INTO "positions" VALUES(-9122885854517891884,1798519787132,2,'g4');
INSERT INTO "positions" VALUES(-2483751910003031798,1798519787132,2,'');
INSERT INTO "positions" VALUES(-2483744075755579911,1798519787132,2,'Qh4#');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,3,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,4,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,5,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,6,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,7,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,8,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,9,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,10,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,11,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,12,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,13,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,14,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,15,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,16,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,17,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,18,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,19,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,20,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,21,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,22,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,23,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,24,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,25,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,26,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,27,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,28,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,29,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,30,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,31,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,32,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,33,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,34,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,35,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,36,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,37,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,38,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,39,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,40,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,41,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,42,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,43,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,44,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,45,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,46,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,47,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,48,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,49,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,50,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,51,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,52,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,53,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,54,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,55,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,56,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,57,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,58,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,59,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,60,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,61,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,62,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,63,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,64,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,65,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,66,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,67,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,68,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,69,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,70,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,71,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,72,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,73,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,74,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,75,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,76,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,77,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,78,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,79,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,80,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,81,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,82,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,83,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,84,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,85,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,86,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,87,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,88,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,89,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,90,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,91,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,92,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,93,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,94,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,95,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,96,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,97,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,98,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,99,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,100,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,101,'e4');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,102,'e4');
INSERT INTO "positions" VALUES(607627004033678434,1798519776263,1,'e4');
INSERT INTO "positions" VALUES(607627004033678434,1798519787132,2,'f3');
INSERT INTO "positions" VALUES(607627004033678434,1798519800878,103,'');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,3,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,4,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,5,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,6,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,7,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,8,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,9,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,10,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,11,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,12,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,13,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,14,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,15,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,16,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,17,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,18,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,19,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,20,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,21,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,22,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,23,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,24,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,25,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,26,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,27,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,28,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,29,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,30,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,31,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,32,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,33,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,34,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,35,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,36,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,37,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,38,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,39,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,40,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,41,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,42,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,43,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,44,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,45,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,46,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,47,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,48,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,49,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,50,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,51,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,52,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,53,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,54,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,55,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,56,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,57,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,58,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,59,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,60,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,61,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,62,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,63,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,64,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,65,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,66,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,67,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,68,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,69,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,70,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,71,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,72,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,73,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,74,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,75,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,76,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,77,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,78,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,79,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,80,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,81,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,82,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,83,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,84,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,85,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,86,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,87,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,88,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,89,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,90,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,91,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,92,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,93,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,94,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,95,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,96,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,97,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,98,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,99,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,100,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,101,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,102,'e5');
INSERT INTO "positions" VALUES(2258124853954938192,1798519776263,1,'e5');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,3,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,4,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,5,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,6,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,7,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,8,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,9,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,10,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,11,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,12,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,13,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,14,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,15,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,16,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,17,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,18,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,19,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,20,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,21,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,22,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,23,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,24,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,25,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,26,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,27,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,28,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,29,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,30,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,31,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,32,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,33,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,34,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,35,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,36,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,37,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,38,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,39,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,40,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,41,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,42,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,43,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,44,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,45,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,46,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,47,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,48,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,49,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,50,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,51,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,52,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,53,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,54,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,55,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,56,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,57,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,58,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,59,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,60,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,61,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,62,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,63,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,64,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,65,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,66,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,67,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,68,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,69,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,70,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,71,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,72,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,73,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,74,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,75,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,76,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,77,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,78,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,79,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,80,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,81,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,82,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,83,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,84,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,85,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,86,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,87,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,88,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,89,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,90,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,91,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,92,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,93,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,94,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,95,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,96,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,97,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,98,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,99,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,100,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,101,'');
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,102,'');
INSERT INTO "positions" VALUES(2258164873837650952,1798519776263,1,'');
CREATE TABLE preferences (
	player_id VARCHAR NOT NULL, 
	chosen VARCHAR NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
CREATE TABLE puzzle_attempts (
	player_id VARCHAR NOT NULL, 
	puzzle_id VARCHAR NOT NULL, 
	standing VARCHAR NOT NULL, 
	wrong TEXT NOT NULL, 
	rating_change INTEGER, 
	unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (player_id, puzzle_id), 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(puzzle_id) REFERENCES puzzles (id) ON DELETE CASCADE
);
INSERT INTO "puzzle_attempts" VALUES('suPsOj6A5ZUm','sH8PsNGU2g3t','trying','[["a6"]]',-127,1798519798808);
CREATE TABLE puzzle_ratings (
	player_id VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	rating FLOAT NOT NULL, 
	deviation FLOAT NOT NULL, 
	volatility FLOAT NOT NULL, 
	games INTEGER NOT NULL, 
	unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (player_id, game), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "puzzle_ratings" VALUES('suPsOj6A5ZUm','chess',8.73167112012066468171e+02,1.88139863542614250487e+02,6.00028807616363457633e-02,1,1798519798808);
CREATE TABLE puzzles (
	id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	fingerprint VARCHAR NOT NULL, 
	themes VARCHAR NOT NULL, 
	content TEXT NOT NULL, 
	table_id VARCHAR, 
	ply INTEGER NOT NULL, 
	homework_id VARCHAR, 
	place INTEGER, 
	rating FLOAT NOT NULL, 
	deviation FLOAT NOT NULL, 
	volatility FLOAT NOT NULL, 
	games INTEGER NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id), 
	FOREIGN KEY(homework_id) REFERENCES homework (id) ON DELETE CASCADE
);
INSERT INTO "puzzles" VALUES('5P2PBXR6nxkr','homework','chess','e8cd07c55bd2d837859821ab',' short ','{"game": "chess", "options": {"fen": "6k1/5ppp/8/8/8/8/5PPP/4RBK1 b - - 0 1"}, "moves": [], "solution": ["h7h6", "e1e8", "g8h7", "f1d3"], "themes": ["short"], "solver_starts": false, "stated_rating": 1200}',NULL,1,'26043cbacd4d9828',0,1200.0,250.0,0.06,0);
INSERT INTO "puzzles" VALUES('VLVI5AKcjlhR','homework','chess','1b5e14e3e6873771c255904d',' mateIn1 ','{"game": "chess", "options": {"fen": "6k1/p4ppp/8/8/8/8/5PPP/3RR1K1 b - - 0 1"}, "moves": [], "solution": ["a7a6", "e1e8"], "themes": ["mateIn1"], "solver_starts": false, "stated_rating": 800}',NULL,1,'26043cbacd4d9828',1,800.0,250.0,0.06,0);
INSERT INTO "puzzles" VALUES('sH8PsNGU2g3t','club','chess','132679b1864a172ff18251db',' opening mate mateIn1 oneMove ','{"game": "chess", "options": {}, "moves": ["f2f3", "e7e5"], "solution": ["g2g4", "d8h4"], "themes": ["opening", "mate", "mateIn1", "oneMove"], "solver_starts": false, "stated_rating": null}','p62r33pY',3,NULL,NULL,9.01264368478607821085e+02,2.25938350286295019497e+02,6.00030077257596300421e-02,1);
INSERT INTO "puzzles" VALUES('FHr4MAVX1IBS','mistake','chess','132679b1864a172ff18251db',' opening mate mateIn1 oneMove ','{"game": "chess", "options": {}, "moves": ["f2f3", "e7e5"], "solution": ["g2g4", "d8h4"], "themes": ["opening", "mate", "mateIn1", "oneMove"], "solver_starts": false, "stated_rating": null}','p62r33pY',3,NULL,NULL,700.0,250.0,0.06,0);
CREATE TABLE rating_changes (
	table_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	pool VARCHAR NOT NULL, 
	games INTEGER NOT NULL, 
	rating_before DOUBLE NOT NULL, 
	deviation_before DOUBLE NOT NULL, 
	rating_after DOUBLE NOT NULL, 
	unix_ms BIGINT NOT NULL, volatility_before DOUBLE, 
	PRIMARY KEY (table_id, player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "rating_changes" VALUES('p62r33pY','suPsOj6A5ZUm','chess-blitz',1,1500.0,350.0,1.33768910496966168463e+03,1798519787235,0.06);
INSERT INTO "rating_changes" VALUES('p62r33pY','xRCmGYdAZ7hA','chess-blitz',1,1500.0,350.0,1.66231089503033831536e+03,1798519787235,0.06);
CREATE TABLE ratings (
	player_id VARCHAR NOT NULL, 
	pool VARCHAR NOT NULL, 
	rating DOUBLE NOT NULL, 
	deviation DOUBLE NOT NULL, 
	volatility DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (player_id, pool), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "ratings" VALUES('suPsOj6A5ZUm','chess-blitz',1.33768910496966168463e+03,290.318962015522,5.99996745595221259161e-02,1,1798519787235);
INSERT INTO "ratings" VALUES('xRCmGYdAZ7hA','chess-blitz',1.66231089503033831536e+03,290.318962015522,5.99996745595221259161e-02,1,1798519787235);
CREATE TABLE reviews (
	table_id VARCHAR NOT NULL, 
	version INTEGER, 
	asker_id VARCHAR, 
	asked_unix_ms BIGINT NOT NULL, 
	rank INTEGER, 
	holder VARCHAR, 
	held_until_ms BIGINT, 
	failures INTEGER NOT NULL, 
	percent INTEGER NOT NULL, 
	report TEXT, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id), 
	FOREIGN KEY(asker_id) REFERENCES players (id)
);
INSERT INTO "reviews" VALUES('p62r33pY',4,'suPsOj6A5ZUm',1798519793205,NULL,NULL,NULL,0,100,'{"moves":[{"move":"f2f3","seat":0,"judgement":"mistake","best":"e2e4","line":["e2e4","c7c5","g1f3","b8c6","f1b5","d7d6","e1g1","e7e5","f1e1","f8e7","c2c3"],"refutation":["e7e5","e2e4","d7d5","e4d5","d8d5","b1c3","d5e6","d1e2","b8c6","e1d1","g8f6","e2f2","f8b4","a2a3","b4c3","b2c3"],"lost":10.78,"score_cp":-92,"mate":null,"reason":null},{"move":"e7e5","seat":1,"judgement":null,"best":"e7e5","line":["e7e5","e2e4","d7d5","e4d5","d8d5","b1c3","d5e6","d1e2","b8c6","e1d1","g8f6","e2f2","f8b4","a2a3","b4c3","b2c3"],"refutation":["e2e4","d7d5","e4d5","d8d5","b1c3","d5e6","g2g3","b8c6","f1h3","f7f5"],"lost":0.0,"score_cp":92,"mate":null,"reason":null},{"move":"g2g4","seat":0,"judgement":"blunder","best":"e2e4","line":["e2e4","d7d5","e4d5","d8d5","b1c3","d5e6","g2g3","b8c6","f1h3","f7f5"],"refutation":["d8h4"],"lost":39.16,"score_cp":null,"mate":-1,"reason":{"key":"allows_mate","params":{"moves":1},"text":"This allows mate in 1."}},{"move":"d8h4","seat":1,"judgement":null,"best":"d8h4","line":["d8h4"],"refutation":[],"lost":0.0,"score_cp":null,"mate":1,"reason":null}],"accuracy":[38.5,100.0],"chances":[52.4,41.6,41.6,2.5,0.0]}');
CREATE TABLE seats (
	table_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	standing VARCHAR NOT NULL, 
	unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (table_id, player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES('EWZz333t','DbI3sBcIofZJ','lost',1798519776276);
INSERT INTO "seats" VALUES('VhRkwMP0','VSDmHdHXmVmJ','playing',1798519787290);
INSERT INTO "seats" VALUES('kMYoVptz','VSDmHdHXmVmJ','playing',1798519801173);
INSERT INTO "seats" VALUES('ZlthPPae','VSDmHdHXmVmJ','void',1798519799586);
INSERT INTO "seats" VALUES('EWZz333t','WwGGOW525dXD','won',1798519776264);
INSERT INTO "seats" VALUES('p62r33pY','suPsOj6A5ZUm','lost',1798519787151);
INSERT INTO "seats" VALUES('kMYoVptz','suPsOj6A5ZUm','out',1798519801143);
INSERT INTO "seats" VALUES('nCWTcoER','suPsOj6A5ZUm','playing',1798519801104);
INSERT INTO "seats" VALUES('HRCvTl3J','suPsOj6A5ZUm','won',1798519800892);
INSERT INTO "seats" VALUES('HRCvTl3J','xRCmGYdAZ7hA','lost',1798519800878);
INSERT INTO "seats" VALUES('VhRkwMP0','xRCmGYdAZ7hA','playing',1798519787274);
INSERT INTO "seats" VALUES('nCWTcoER','xRCmGYdAZ7hA','playing',1798519801104);
INSERT INTO "seats" VALUES('kMYoVptz','xRCmGYdAZ7hA','playing',1798519801129);
INSERT INTO "seats" VALUES('dwJJGmlM','xRCmGYdAZ7hA','playing',1798519801299);
INSERT INTO "seats" VALUES('V2UlJfcU','xRCmGYdAZ7hA','playing',1798519801332);
INSERT INTO "seats" VALUES('ZlthPPae','xRCmGYdAZ7hA','void',1798519799586);
INSERT INTO "seats" VALUES('p62r33pY','xRCmGYdAZ7hA','won',1798519787132);
CREATE TABLE setup_keys (
	sha256 VARCHAR NOT NULL, 
	PRIMARY KEY (sha256)
);
CREATE TABLE shared_answers (
	group_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	move VARCHAR NOT NULL, 
	notation VARCHAR NOT NULL, 
	PRIMARY KEY (group_id, player_id), 
	FOREIGN KEY(group_id) REFERENCES shared_boards (group_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "shared_answers" VALUES('LmiqdNs6COQA','xRCmGYdAZ7hA','e2e4','e4');
CREATE TABLE shared_boards (
	group_id VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	leader_id VARCHAR NOT NULL, 
	step BIGINT NOT NULL, 
	lapses_unix_ms BIGINT NOT NULL, 
	scene TEXT NOT NULL, 
	question BIGINT, 
	asked_at TEXT, 
	pupil_id VARCHAR, 
	revealed BOOLEAN NOT NULL, 
	PRIMARY KEY (group_id), 
	FOREIGN KEY(group_id) REFERENCES groups (id), 
	FOREIGN KEY(leader_id) REFERENCES players (id), 
	FOREIGN KEY(pupil_id) REFERENCES players (id)
);
INSERT INTO "shared_boards" VALUES('LmiqdNs6COQA','jqukav6QcnV1','KET0Z585it7F',1,1798521587704,'{"game":"chess","options":{},"moves":[],"marks":[],"viewpoint":0,"position":{"view":{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","check":false,"last_move":null},"turn":0,"legal_moves":["a2a3","a2a4","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g2g3","g2g4","h2h3","h2h4","b1a3","b1c3","g1f3","g1h3"],"outcome":null,"move":null,"notation":null}}',1,'["chess", {}, []]',NULL,0);
CREATE TABLE staff_log (
	number BIGINT NOT NULL, 
	unix_ms BIGINT NOT NULL, 
	actor_id VARCHAR, 
	action VARCHAR NOT NULL, 
	player_id VARCHAR, 
	group_id VARCHAR, 
	table_id VARCHAR, 
	PRIMARY KEY (number), 
	FOREIGN KEY(actor_id) REFERENCES players (id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "staff_log" VALUES(1,1798519786868,'KET0Z585it7F','settings_changed',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(2,1798519787439,'KET0Z585it7F','group_made',NULL,'LmiqdNs6COQA',NULL);
INSERT INTO "staff_log" VALUES(3,1798519787502,'KET0Z585it7F','enrolled','gVbEpJ8zWa4P',NULL,NULL);
INSERT INTO "staff_log" VALUES(4,1798519787502,'KET0Z585it7F','member_added','gVbEpJ8zWa4P','LmiqdNs6COQA',NULL);
INSERT INTO "staff_log" VALUES(5,1798519787617,'KET0Z585it7F','member_added','xRCmGYdAZ7hA','LmiqdNs6COQA',NULL);
INSERT INTO "staff_log" VALUES(6,1798519793137,'KET0Z585it7F','homework_set',NULL,'LmiqdNs6COQA',NULL);
INSERT INTO "staff_log" VALUES(7,1798519798840,'KET0Z585it7F','tournament_made',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(8,1798519799485,'KET0Z585it7F','tournament_result',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(9,1798519799520,'KET0Z585it7F','tournament_made',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(10,1798519800686,'KET0Z585it7F','tournament_finished',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(11,1798519800852,'KET0Z585it7F','status_banned','ViLe5dFs3pn9',NULL,NULL);
CREATE TABLE studies (
	id VARCHAR NOT NULL, 
	owner_id VARCHAR NOT NULL, 
	group_id VARCHAR, 
	name VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	changed_unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(owner_id) REFERENCES players (id), 
	FOREIGN KEY(group_id) REFERENCES groups (id)
);
INSERT INTO "studies" VALUES('wILorKyj','xRCmGYdAZ7hA',NULL,'',1,1798519792868);
CREATE TABLE study_chapters (
	id VARCHAR NOT NULL, 
	study_id VARCHAR NOT NULL, 
	place INTEGER NOT NULL, 
	version BIGINT NOT NULL, 
	name VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	table_id VARCHAR, 
	size INTEGER NOT NULL, 
	content TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(study_id) REFERENCES studies (id)
);
INSERT INTO "study_chapters" VALUES('PUpDOkuEEVZ7','wILorKyj',1,1,'','chess',NULL,456,'{"name":"","game":"chess","options":{},"tags":{"Result":"*"},"nodes":[{"id":0,"parent":null,"move":null,"notation":null,"seat":null,"comment":"","signs":[],"marks":[]},{"id":1,"parent":0,"move":"e2e4","notation":"e4","seat":0,"comment":"Réti","signs":[],"marks":[]},{"id":2,"parent":1,"move":"e7e5","notation":"e5","seat":1,"comment":"","signs":[],"marks":[]},{"id":3,"parent":1,"move":"c7c5","notation":"c5","seat":1,"comment":"","signs":[],"marks":[]}]}');
CREATE TABLE tables (
	id VARCHAR NOT NULL, 
	opened_unix_ms BIGINT NOT NULL, 
	seq INTEGER NOT NULL, 
	mover_id VARCHAR, 
	deadline_ms BIGINT, 
	awaits_computer_since_ms BIGINT, 
	listing VARCHAR, 
	unfiled_since_unix_ms BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('EWZz333t',1798519776263,10,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('p62r33pY',1798519787132,8,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('VhRkwMP0',1798519787273,6,'VSDmHdHXmVmJ',313268,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('15UlZIKO',1798519789113,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('2K56oOuA',1798519789112,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('2mL6z10Y',1798519789111,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('33BcBxPu',1798519789109,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('3oCbY8Yt',1798519789108,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('3pcb15QO',1798519789112,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('4iPNKWB5',1798519789110,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('4tmz2uxF',1798519789113,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('6mWxcnER',1798519789110,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('7DtBZsDz',1798519789109,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('80CrFEqk',1798519789109,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('8QNMMOuw',1798519789113,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('8j8uBt7O',1798519789109,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('9RnuThrm',1798519789114,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('9hqEPhSo',1798519789115,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('BNTArQfM',1798519789111,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('BjKtUoHJ',1798519789111,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('CB2yVpxa',1798519789111,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('ElpGyRLl',1798519789111,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('FC2mat4n',1798519789103,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('FvWO4YTo',1798519789103,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('GAx4lfXF',1798519789114,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('GDHk4HFk',1798519789111,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('GXtgzxtg',1798519789112,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Gizar6Wm',1798519789112,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('HEL4iNYq',1798519789104,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('IfiSVXFC',1798519789111,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('IkSy9fCK',1798519789114,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('J4ekb6UA',1798519789108,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('KXC2HEVZ',1798519789111,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('KZHKaq78',1798519789103,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('KkDaES6s',1798519789113,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Kv5ktGME',1798519789103,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('LrWUUdlC',1798519789114,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('LuYhoDN8',1798519789110,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('OjjY79Az',1798519789104,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Oz4Il9c8',1798519789112,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('PrGDxGwl',1798519789103,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('PxZIqHqd',1798519789102,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('QSwzPqCv',1798519789109,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('QgVW0SH4',1798519789114,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('QvewfA4E',1798519789108,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('R1kK7WO6',1798519789114,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('RoFrpBrO',1798519789104,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('SAXhuAzG',1798519789112,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('SaVCij55',1798519789113,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('SnKHWy3U',1798519789104,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('U0wjcSGx',1798519789104,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('UmcvlDlv',1798519789112,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('VDIkOi4k',1798519789103,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('WBCW6pgR',1798519789114,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('WkJpdVgD',1798519789113,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('X3i1F0cL',1798519789104,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Xgy9neGe',1798519789111,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Z6zllaXA',1798519789103,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('ZAhwpT1y',1798519789113,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Zjfcug8N',1798519789102,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('aVBiDzgF',1798519789112,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('cqKe9F3W',1798519789103,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('d7m9Z1v2',1798519789108,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('dJ08d4h8',1798519789110,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('eTWG06r8',1798519789110,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('f3l15oUZ',1798519789113,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('fnTSEr4D',1798519789102,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('g0Wnvuw6',1798519789109,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('hDxbaxbX',1798519789102,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('hSFhMuDb',1798519789103,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('haREjVet',1798519789109,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('hcn8u2hb',1798519789113,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('hzMZwrPs',1798519789114,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('i3Fx7eMO',1798519789110,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('iJCEbgKb',1798519789111,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('j2VUa4pn',1798519789114,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('jE2KRQAq',1798519789101,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('jZUnLi8F',1798519789109,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('jbnco3KT',1798519789115,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('jeoDzmVO',1798519789108,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('kLj6US6D',1798519789109,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('kP1S2ld9',1798519789103,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('mlNw5IbD',1798519789107,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('n4VxT6Uk',1798519789113,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('nGph36GA',1798519789114,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('nNoaLI30',1798519789109,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('nTzuYqNE',1798519789110,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('o00hJcRk',1798519789107,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('ox5XG8EG',1798519789104,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('pZFvtwkc',1798519789102,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('pvPFxJQd',1798519789109,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('qT1l6NEc',1798519789110,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('tXz6LuGS',1798519789102,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('teowd6KU',1798519789112,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('tn07nRqC',1798519789103,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('vHHOKXX2',1798519789110,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('vvMretly',1798519789108,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('wCUGLqeq',1798519789108,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('wkSIqCOi',1798519789114,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('x5FvJly4',1798519789111,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('xm7nbout',1798519789113,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('zJawnehK',1798519789108,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('zZoXccuW',1798519789102,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('ZlthPPae',1798519799586,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('HRCvTl3J',1798519800878,13,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('nCWTcoER',1798519801104,3,'suPsOj6A5ZUm',259225525,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('kMYoVptz',1798519801129,8,'xRCmGYdAZ7hA',604825657,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('dwJJGmlM',1798519801298,3,'xRCmGYdAZ7hA',625720,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('V2UlJfcU',1798519801332,3,'xRCmGYdAZ7hA',625753,NULL,'unlisted',NULL);
INSERT INTO "tables" VALUES('TjM7UCY7',1798519801506,1,NULL,86425927,NULL,'unlisted',NULL);
CREATE TABLE tokens (
	sha256 VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	label VARCHAR, 
	scopes VARCHAR, 
	created_unix_ms BIGINT NOT NULL, used_unix_ms BIGINT, 
	PRIMARY KEY (sha256), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tokens" VALUES('512a0c4fd53fa5cd6ef5a38a59b53465b5b3812f32880b1fd53e7abdf335f955','tjTjOccuUBA6','WwGGOW525dXD',NULL,NULL,1798519776222,1000000000000000);
INSERT INTO "tokens" VALUES('972d6fd03a2c56c8b09a5d07f10e240c6d54f3dcfa608787ec2849bb5e207360','pWCSvpYQ09dK','DbI3sBcIofZJ',NULL,NULL,1798519776248,1000000000000000);
INSERT INTO "tokens" VALUES('80136e0eff61793d04c5c45fbd0202bd92dabc01d4dfe028c1ee98a06e9da283','Ji9k3HVbwabl','KET0Z585it7F',NULL,NULL,1798519786841,1000000000000000);
INSERT INTO "tokens" VALUES('8dfd09e3929a0c877ec0593ca1aea9365e3f2dc9848645c82892f4d0acf4cb98','lLrsAO9xBbGM','xRCmGYdAZ7hA',NULL,NULL,1798519786984,1000000000000000);
INSERT INTO "tokens" VALUES('79e2b8e4c0deae3c1ac3f8c9e52d2d24fb4253a9d0c8c225b0f4bd212a20cdbb','OSeTYfU1TsDR','suPsOj6A5ZUm',NULL,NULL,1798519787064,1000000000000000);
INSERT INTO "tokens" VALUES('0b5fc996079fa68bfe461c39e1720b2e8fffebbcfe2ac2d57d14805993c1f861','XrMZ5g4geCxg','VSDmHdHXmVmJ',NULL,NULL,1798519787079,1000000000000000);
INSERT INTO "tokens" VALUES('58bd0472af6ceb4c9d86518c2434f0f946958eddb80e300008d79a9e028e430d','KBPCVZ1o0SSY','xRCmGYdAZ7hA','test','board:play,bot:play,challenge:read,challenge:write',1798519787100,1000000000000000);
CREATE TABLE tournaments (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	group_id VARCHAR, 
	private BOOLEAN NOT NULL, 
	creator_id VARCHAR, 
	rules TEXT NOT NULL, 
	conduct TEXT NOT NULL, 
	status VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	draft TEXT, 
	dead_end BOOLEAN NOT NULL, 
	due_play_ms BIGINT, 
	version BIGINT NOT NULL, 
	created_unix_ms BIGINT NOT NULL, 
	started_unix_ms BIGINT, 
	finished_unix_ms BIGINT, 
	empty_round_unix_ms BIGINT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(group_id) REFERENCES groups (id), 
	FOREIGN KEY(creator_id) REFERENCES players (id)
);
INSERT INTO "tournaments" VALUES('6yEKQtqX','Winter Open',NULL,0,'KET0Z585it7F','{"format":"swiss","rounds":3,"minutes":null,"tiebreaks":["BH/C1","BH","SB","DE"],"keep_apart":false,"black_starts":false,"cycles":1,"any_order":false,"streaks":false,"reach":3,"best":3}','{"game":"chess","options":{},"clock":null,"rated":false,"over_the_board":true,"open_entry":true,"break_s":null,"first_move_s":null,"imported":false}','running',1,NULL,0,NULL,6,1798519798840,1798519799398,NULL,NULL);
INSERT INTO "tournaments" VALUES('6OmXVgf2','Winter Open',NULL,0,'KET0Z585it7F','{"format":"swiss","rounds":1,"minutes":null,"tiebreaks":["BH/C1","BH","SB","DE"],"keep_apart":false,"black_starts":false,"cycles":1,"any_order":false,"streaks":false,"reach":3,"best":3}','{"game":"chess","options":{},"clock":null,"rated":false,"over_the_board":false,"open_entry":true,"break_s":null,"first_move_s":1,"imported":false}','finished',1,NULL,0,NULL,4,1798519799520,1798519799587,1798519800680,NULL);
CREATE TABLE unscrubbed (
	id VARCHAR NOT NULL, 
	unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE INDEX ix_notices_number ON notices (number);
CREATE INDEX ix_players_status ON players (status);
CREATE INDEX ix_tables_computer ON tables (awaits_computer_since_ms) WHERE awaits_computer_since_ms IS NOT NULL;
CREATE INDEX ix_tables_deadline ON tables (deadline_ms) WHERE deadline_ms IS NOT NULL;
CREATE INDEX ix_tables_listing ON tables (listing, opened_unix_ms) WHERE listing IS NOT NULL;
CREATE INDEX ix_tables_unfiled ON tables (unfiled_since_unix_ms) WHERE unfiled_since_unix_ms IS NOT NULL;
CREATE INDEX ix_challenges_challenger_id ON challenges (challenger_id);
CREATE INDEX ix_challenges_opponent_id ON challenges (opponent_id);
CREATE INDEX ix_challenges_until_unix_ms ON challenges (until_unix_ms);
CREATE INDEX ix_rating_changes_history ON rating_changes (player_id, pool, games);
CREATE INDEX ix_ratings_pool ON ratings (pool, rating);
CREATE INDEX ix_seats_player ON seats (player_id, standing, unix_ms);
CREATE INDEX ix_tokens_player_id ON tokens (player_id);
CREATE INDEX ix_archive_played ON archive (played_unix_ms, number);
CREATE INDEX ix_archive_game ON archive (game, played_unix_ms, number);
CREATE INDEX ix_archive_fingerprint ON archive (fingerprint) WHERE fingerprint IS NOT NULL;
CREATE INDEX ix_players_name_words ON players (name_words);
CREATE INDEX ix_memberships_player_id ON memberships (player_id);
CREATE INDEX ix_staff_log_actor_id ON staff_log (actor_id);
CREATE INDEX ix_staff_log_player_id ON staff_log (player_id);
CREATE INDEX ix_heard_unix_ms ON heard (unix_ms);
CREATE INDEX ix_archive_players_number ON archive_players (number);
CREATE INDEX ix_archive_importers_table_id ON archive_importers (table_id);
CREATE INDEX ix_tournaments_group_id ON tournaments (group_id);
CREATE INDEX ix_tournaments_creator_id ON tournaments (creator_id);
CREATE INDEX ix_tournaments_running ON tournaments (id) WHERE status = 'running';
CREATE INDEX ix_entrants_player_id ON entrants (player_id);
CREATE UNIQUE INDEX ix_entrants_tournament ON entrants (tournament_id, player_id);
CREATE INDEX ix_pairings_table_id ON pairings (table_id);
CREATE INDEX ix_pairings_second_id ON pairings (second_id);
CREATE INDEX ix_pairings_first_id ON pairings (first_id);
CREATE INDEX ix_pairings_record_id ON pairings (record_id);
CREATE UNIQUE INDEX ix_pairings_tournament ON pairings (tournament_id, number);
CREATE INDEX ix_reviews_asker_id ON reviews (asker_id);
CREATE INDEX ix_reviews_rank ON reviews (rank, asked_unix_ms) WHERE rank IS NOT NULL;
CREATE INDEX ix_studies_group_id ON studies (group_id);
CREATE INDEX ix_studies_owner_id ON studies (owner_id);
CREATE INDEX ix_study_chapters_study_id ON study_chapters (study_id);
CREATE INDEX ix_study_chapters_table_id ON study_chapters (table_id);
CREATE INDEX ix_homework_group_id ON homework (group_id);
CREATE INDEX ix_homework_setter_id ON homework (setter_id);
CREATE INDEX ix_homework_games_table_id ON homework_games (table_id);
CREATE INDEX ix_puzzles_table_id ON puzzles (table_id);
CREATE INDEX ix_puzzles_homework_id ON puzzles (homework_id);
CREATE INDEX ix_puzzles_fingerprint ON puzzles (fingerprint);
CREATE INDEX ix_mistakes_player_id ON mistakes (player_id);
CREATE INDEX ix_puzzle_attempts_puzzle_id ON puzzle_attempts (puzzle_id);
CREATE INDEX ix_puzzles_rating ON puzzles (kind, game, rating);
COMMIT;
