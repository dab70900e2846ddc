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
	summary TEXT NOT NULL, imported BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (number), 
	FOREIGN KEY(importer_id) REFERENCES players (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id), 
	UNIQUE (table_id)
)
 WITHOUT ROWID

;
INSERT INTO "archive" VALUES(1,'gAsYQZy9',1798704359133,'chess','0',0,'1360fd1d8f17029ad6bd388d',NULL,NULL,'{"id":"gAsYQZy9","game":"chess","clock":{"initial_s":600,"increment_s":0,"delay_s":5,"bronstein_s":0,"stages":[],"seats_s":[]},"rated":false,"seats":[{"id":"ZZB5O5GIiKCi","name":"Cy","kind":"guest"},{"id":"RLsEJy8MsB9e","name":"Di","kind":"guest"}],"outcome":{"winner":0,"reason":"resignation"},"plies":2,"date":"2026-12-31","event":null}',0);
INSERT INTO "archive" VALUES(2,'t7oJRSz9',1798704370018,'chess','1',1,'3a6b10df53eb5d406dd20700',NULL,NULL,'{"id":"t7oJRSz9","game":"chess","clock":{"initial_s":300,"increment_s":2},"rated":true,"seats":[{"id":"ocG64MmLV9JF","name":"Ada","kind":"account"},{"id":"bfrz19w8iErM","name":"Zoë","kind":"account"}],"outcome":{"winner":1,"reason":"checkmate"},"plies":4,"date":"2026-12-31","event":null}',0);
INSERT INTO "archive" VALUES(3,'rbSuMm5N',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b269606d16da294f1d74a28d','ocG64MmLV9JF','{"id":"rbSuMm5N","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 0","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(4,'rbSe2a8I',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','cdd069b31a570c2ba6f4b088','ocG64MmLV9JF','{"id":"rbSe2a8I","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 1","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(5,'rbFNcc0b',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ccb0f679363912c2b99432fb','ocG64MmLV9JF','{"id":"rbFNcc0b","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 2","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(6,'rbhLfr1S',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9b129abc62ea357778c38810','ocG64MmLV9JF','{"id":"rbhLfr1S","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 3","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(7,'rbkwO4n9',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6e70152064dbd24a96b79087','ocG64MmLV9JF','{"id":"rbkwO4n9","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 4","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(8,'rbnqG4dP',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b3a84c08cf650f4f251d33a2','ocG64MmLV9JF','{"id":"rbnqG4dP","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 5","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(9,'rbMn5qBx',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4ec7275be2675fb5f4913187','ocG64MmLV9JF','{"id":"rbMn5qBx","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 6","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(10,'rbQlCbrt',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4dfc7c014d1987535a9cb431','ocG64MmLV9JF','{"id":"rbQlCbrt","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 7","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(11,'rbuiJEIc',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','dc12197949bd3b4d8fbaf21d','ocG64MmLV9JF','{"id":"rbuiJEIc","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 8","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(12,'rbLXsRHB',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','c8f1917a476eb9367b3ff647','ocG64MmLV9JF','{"id":"rbLXsRHB","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 9","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(13,'rbJPMr5a',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9be9f35177a495f336c1f106','ocG64MmLV9JF','{"id":"rbJPMr5a","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 10","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(14,'rbtp7uyW',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6c2f1b54ad13a75f5b6d0515','ocG64MmLV9JF','{"id":"rbtp7uyW","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 11","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(15,'rbI7qvqe',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','652198763d8a595140840b09','ocG64MmLV9JF','{"id":"rbI7qvqe","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 12","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(16,'rbFXxC5j',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','737b67babaeb22bbdc193309','ocG64MmLV9JF','{"id":"rbFXxC5j","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 13","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(17,'rbPC1DvH',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','04354bf982283e4839ab53fa','ocG64MmLV9JF','{"id":"rbPC1DvH","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 14","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(18,'rbNsKOYD',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7d7815738ac34afc5ed252a5','ocG64MmLV9JF','{"id":"rbNsKOYD","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 15","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(19,'rbp9h4A1',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ab108f8cba3231f1a098a029','ocG64MmLV9JF','{"id":"rbp9h4A1","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 16","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(20,'rbA21sxm',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','619504660bedb03a050e7684','ocG64MmLV9JF','{"id":"rbA21sxm","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 17","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(21,'rbHUjF96',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8f8e0a8cde205135c32758d8','ocG64MmLV9JF','{"id":"rbHUjF96","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 18","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(22,'rbFaqk8T',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','20a443e7044fa71d1d295bbc','ocG64MmLV9JF','{"id":"rbFaqk8T","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 19","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(23,'rbL3yQaU',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0535914ca7427c5f07a34231','ocG64MmLV9JF','{"id":"rbL3yQaU","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 20","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(24,'rbEMhxRA',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','c39005e503ea29845e150cff','ocG64MmLV9JF','{"id":"rbEMhxRA","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 21","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(25,'rbYPGQnu',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','49b828c711f3b06ffc364485','ocG64MmLV9JF','{"id":"rbYPGQnu","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 22","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(26,'rbWdl5Uq',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6a663f4b6a2048a1098af0c2','ocG64MmLV9JF','{"id":"rbWdl5Uq","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 23","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(27,'rbGROIvn',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0a478a90081af297c1890468','ocG64MmLV9JF','{"id":"rbGROIvn","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 24","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(28,'rbHSDfEj',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','edb0179d01f242dc52b024a5','ocG64MmLV9JF','{"id":"rbHSDfEj","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 25","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(29,'rbioMzXj',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','3595d107eec093a0b54450b5','ocG64MmLV9JF','{"id":"rbioMzXj","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 26","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(30,'rbeiqbaj',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','1372573e8882eca75c52b2b2','ocG64MmLV9JF','{"id":"rbeiqbaj","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 27","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(31,'rbUM9eaV',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7f8c5151e840c9b7e52b9fd0','ocG64MmLV9JF','{"id":"rbUM9eaV","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 28","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(32,'rbzJkMmq',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0ca68f79412556b956bacce1','ocG64MmLV9JF','{"id":"rbzJkMmq","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 29","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(33,'rbTPnBpt',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ff3571a9584c6f9f246ac3b9','ocG64MmLV9JF','{"id":"rbTPnBpt","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 30","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(34,'rbcg9LEx',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8ee8687e64c7d7acd6178bbf','ocG64MmLV9JF','{"id":"rbcg9LEx","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 31","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(35,'rboSzOwg',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','bf6cffc1e22dbe08ab4deba9','ocG64MmLV9JF','{"id":"rboSzOwg","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 32","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(36,'rbt1dn3C',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','86c6dfd019378465d183eeb3','ocG64MmLV9JF','{"id":"rbt1dn3C","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 33","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(37,'rb3R9C1l',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','d8e45d8b449ba7ade2e4d992','ocG64MmLV9JF','{"id":"rb3R9C1l","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 34","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(38,'rb9TRV0J',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e07f5a3298487451c48ef5a0','ocG64MmLV9JF','{"id":"rb9TRV0J","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 35","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(39,'rbEaAkcF',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','41b067325b9affd7badd0a28','ocG64MmLV9JF','{"id":"rbEaAkcF","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 36","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(40,'rbWp0GJb',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','474d186f52f5e572e8bf94ca','ocG64MmLV9JF','{"id":"rbWp0GJb","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 37","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(41,'rbKFYHcH',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','1f10330934c388aee3745a5e','ocG64MmLV9JF','{"id":"rbKFYHcH","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 38","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(42,'rbp0gAsf',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a3c462607797962595845505','ocG64MmLV9JF','{"id":"rbp0gAsf","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 39","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(43,'rbOxQtIE',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4b0e03686074736d88bab056','ocG64MmLV9JF','{"id":"rbOxQtIE","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 40","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(44,'rb4QpefB',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a1c8c0731af63e14fa483afc','ocG64MmLV9JF','{"id":"rb4QpefB","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 41","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(45,'rb8Qwcap',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','139035c2d077c69bc6927eb0','ocG64MmLV9JF','{"id":"rb8Qwcap","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 42","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(46,'rbCk8Mdm',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a120812228c07e5cff3a7148','ocG64MmLV9JF','{"id":"rbCk8Mdm","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 43","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(47,'rbsFFBA9',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','88035af64cf8aa60de09e9fc','ocG64MmLV9JF','{"id":"rbsFFBA9","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 44","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(48,'rbWtEckz',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','018933d3d56c619f5ea2b986','ocG64MmLV9JF','{"id":"rbWtEckz","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 45","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(49,'rbSGSkfX',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','96e3902e79bb439a87bfe285','ocG64MmLV9JF','{"id":"rbSGSkfX","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 46","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(50,'rbaF8V6e',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e323514cce6728e899538150','ocG64MmLV9JF','{"id":"rbaF8V6e","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 47","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(51,'rbRmfN1j',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','affcb375b34047164b554adb','ocG64MmLV9JF','{"id":"rbRmfN1j","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 48","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(52,'rbiPYhQz',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f212ff3441f8595248d62217','ocG64MmLV9JF','{"id":"rbiPYhQz","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 49","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(53,'rbyfi8P6',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4eddb743130c6fa12232732b','ocG64MmLV9JF','{"id":"rbyfi8P6","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 50","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(54,'rbJJpR83',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','38fe5447db0ccf6e9fd5ad6b','ocG64MmLV9JF','{"id":"rbJJpR83","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 51","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(55,'rbf53XEj',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0f5c6a634a05f457779673d3','ocG64MmLV9JF','{"id":"rbf53XEj","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 52","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(56,'rbM5Q9RL',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8c12c2c062659f85b45a5e69','ocG64MmLV9JF','{"id":"rbM5Q9RL","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 53","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(57,'rbefthau',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f8ca8f02e10df3dac3b6e118','ocG64MmLV9JF','{"id":"rbefthau","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 54","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(58,'rbhRfDmP',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ace38476981343b159505ba9','ocG64MmLV9JF','{"id":"rbhRfDmP","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 55","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(59,'rbixGxrf',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','d633582f6e0a7c1c81ed4d6d','ocG64MmLV9JF','{"id":"rbixGxrf","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 56","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(60,'rbeZ5d8C',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','98a5a4bfcb5fe0f34f744017','ocG64MmLV9JF','{"id":"rbeZ5d8C","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 57","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(61,'rbuakt28',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','afbf620bf94c4d8af8ecaf8f','ocG64MmLV9JF','{"id":"rbuakt28","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 58","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(62,'rb1wayuV',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','103c6cb47c122d18792e3f3f','ocG64MmLV9JF','{"id":"rb1wayuV","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 59","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(63,'rbIAUXql',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','2a8effe96844ca033d1f0ec1','ocG64MmLV9JF','{"id":"rbIAUXql","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 60","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(64,'rbo0fvkG',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9c311fcd007a5acec96f1c81','ocG64MmLV9JF','{"id":"rbo0fvkG","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 61","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(65,'rbjUfSt2',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','15e7c9d4ba3bee2a929f614e','ocG64MmLV9JF','{"id":"rbjUfSt2","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 62","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(66,'rbEWfvBD',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7471e4cebdac9ae2d21b1875','ocG64MmLV9JF','{"id":"rbEWfvBD","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 63","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(67,'rbjykPaY',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ba247907de1d05e259f3a4ad','ocG64MmLV9JF','{"id":"rbjykPaY","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 64","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(68,'rb0WJVFK',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e72e59955e43fbad41421b05','ocG64MmLV9JF','{"id":"rb0WJVFK","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 65","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(69,'rbrxH0yZ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','fb10f96ec8a9d8a18501a4cb','ocG64MmLV9JF','{"id":"rbrxH0yZ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 66","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(70,'rbwvWUM2',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','76ecca07274538f12ed880bb','ocG64MmLV9JF','{"id":"rbwvWUM2","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 67","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(71,'rb76rDLo',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b121df32131ad931bd8c3eb1','ocG64MmLV9JF','{"id":"rb76rDLo","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 68","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(72,'rbpObffi',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7b64ace58795c724b33aa535','ocG64MmLV9JF','{"id":"rbpObffi","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 69","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(73,'rbq2KjpQ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','67910f0855bb80c0a39a858a','ocG64MmLV9JF','{"id":"rbq2KjpQ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 70","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(74,'rbtmOpyU',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','c7911e48beddb3781f1790ca','ocG64MmLV9JF','{"id":"rbtmOpyU","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 71","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(75,'rbKWxBCr',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8acd52f586a72ca5736a2bce','ocG64MmLV9JF','{"id":"rbKWxBCr","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 72","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(76,'rbivjqQY',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','24ea265a05dbb9bb01ba44fb','ocG64MmLV9JF','{"id":"rbivjqQY","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 73","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(77,'rbSaYJxg',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','3c27461317ddaf6f21fc3084','ocG64MmLV9JF','{"id":"rbSaYJxg","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 74","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(78,'rbypltr6',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','2d0ae7155a48a8cb9f0075f0','ocG64MmLV9JF','{"id":"rbypltr6","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 75","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(79,'rbGnHUuH',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e77d49273f2b9220661261f1','ocG64MmLV9JF','{"id":"rbGnHUuH","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 76","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(80,'rb93gT2h',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e4e42ff9d8e971a3ab9f14bf','ocG64MmLV9JF','{"id":"rb93gT2h","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 77","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(81,'rbRw4t4l',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f2d89a22c07d279d12427732','ocG64MmLV9JF','{"id":"rbRw4t4l","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 78","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(82,'rbLGQSUR',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9688a2c9862064f03652ee5f','ocG64MmLV9JF','{"id":"rbLGQSUR","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 79","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(83,'rbHG4678',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6053611baa5d97e3cc73ed0e','ocG64MmLV9JF','{"id":"rbHG4678","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 80","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(84,'rbeHUyXc',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','fed6050b8f5ff19f3a0ce076','ocG64MmLV9JF','{"id":"rbeHUyXc","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 81","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(85,'rbTSUsVX',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','824218bcf998d38367df2160','ocG64MmLV9JF','{"id":"rbTSUsVX","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 82","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(86,'rbFDLdjI',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f0a8405e115b9979cbaca8dc','ocG64MmLV9JF','{"id":"rbFDLdjI","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 83","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(87,'rbEz0ZR4',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','987a91aa380e145f39eb047e','ocG64MmLV9JF','{"id":"rbEz0ZR4","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 84","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(88,'rbZ8F0qI',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8e94147de28ab13cfa663b6a','ocG64MmLV9JF','{"id":"rbZ8F0qI","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 85","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(89,'rb4WFhPe',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a8c69c87744ac33bc959b4ef','ocG64MmLV9JF','{"id":"rb4WFhPe","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 86","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(90,'rbcxIRm2',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','88a41dddc416025aafa58f2b','ocG64MmLV9JF','{"id":"rbcxIRm2","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 87","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(91,'rbyHwdU5',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0983f64d21739d34798373b9','ocG64MmLV9JF','{"id":"rbyHwdU5","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 88","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(92,'rbkGYsuc',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8c9c4d10b01e271557c30d68','ocG64MmLV9JF','{"id":"rbkGYsuc","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 89","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(93,'rbMvhPjK',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','409ce799dbb65da926a44db3','ocG64MmLV9JF','{"id":"rbMvhPjK","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 90","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(94,'rbwojtdz',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','391c3c48d9f7397c81bb8178','ocG64MmLV9JF','{"id":"rbwojtdz","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 91","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(95,'rbI3qJkX',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','dbeef25f094e9d9dcf0c1610','ocG64MmLV9JF','{"id":"rbI3qJkX","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 92","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(96,'rb4nh369',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a671f42816d0a630e62456f9','ocG64MmLV9JF','{"id":"rb4nh369","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 93","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(97,'rbjPdF3m',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b01b2bde88446f8699f0f85d','ocG64MmLV9JF','{"id":"rbjPdF3m","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 94","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(98,'rbK8Co9D',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','2a80930aefcd1ccdf6b5960f','ocG64MmLV9JF','{"id":"rbK8Co9D","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 95","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(99,'rbMuCQI6',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ec11f120625538d91213adab','ocG64MmLV9JF','{"id":"rbMuCQI6","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 96","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(100,'rbAgj2XT',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7e2dd4dbff4310541224e748','ocG64MmLV9JF','{"id":"rbAgj2XT","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 97","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(101,'rbpYcbf9',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','dbc7682bc68fa70645c99ace','ocG64MmLV9JF','{"id":"rbpYcbf9","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 98","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(102,'rbq57waY',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','03e42a2128936b9ae6051d7d','ocG64MmLV9JF','{"id":"rbq57waY","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 99","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}',1);
INSERT INTO "archive" VALUES(103,'oSEuIyZ0',1798704385179,'chess960','1',0,'3fbb2e95b78ba429d26d513f',NULL,NULL,'{"id":"oSEuIyZ0","game":"chess960","clock":{"days_per_move":3},"rated":false,"seats":[{"id":"ocG64MmLV9JF","name":"Ada","kind":"account"},{"id":"bfrz19w8iErM","name":"Zoë","kind":"account"}],"outcome":{"winner":1,"reason":"resignation"},"plies":0,"date":"2026-12-31","event":null}',0);
CREATE TABLE archive_importers (
	importer_id VARCHAR NOT NULL, 
	number BIGINT NOT NULL, 
	PRIMARY KEY (importer_id, number), 
	FOREIGN KEY(importer_id) REFERENCES players (id), 
	FOREIGN KEY(number) REFERENCES archive (number)
)
 WITHOUT ROWID

;
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',3);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',4);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',5);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',6);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',7);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',8);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',9);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',10);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',11);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',12);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',13);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',14);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',15);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',16);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',17);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',18);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',19);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',20);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',21);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',22);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',23);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',24);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',25);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',26);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',27);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',28);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',29);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',30);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',31);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',32);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',33);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',34);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',35);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',36);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',37);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',38);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',39);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',40);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',41);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',42);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',43);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',44);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',45);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',46);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',47);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',48);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',49);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',50);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',51);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',52);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',53);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',54);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',55);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',56);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',57);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',58);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',59);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',60);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',61);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',62);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',63);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',64);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',65);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',66);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',67);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',68);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',69);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',70);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',71);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',72);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',73);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',74);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',75);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',76);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',77);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',78);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',79);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',80);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',81);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',82);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',83);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',84);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',85);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',86);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',87);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',88);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',89);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',90);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',91);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',92);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',93);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',94);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',95);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',96);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',97);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',98);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',99);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',100);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',101);
INSERT INTO "archive_importers" VALUES('ocG64MmLV9JF',102);
CREATE TABLE archive_names (
	player VARCHAR NOT NULL, 
	words VARCHAR NOT NULL, 
	loose_words VARCHAR NOT NULL, 
	PRIMARY KEY (player, words)
)
 WITHOUT ROWID

;
INSERT INTO "archive_names" VALUES('RLsEJy8MsB9e',' di ',' di ');
INSERT INTO "archive_names" VALUES('ZZB5O5GIiKCi',' cy ',' cy ');
INSERT INTO "archive_names" VALUES('bfrz19w8iErM',' zoe ',' zoe ');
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
INSERT INTO "archive_names" VALUES('ocG64MmLV9JF',' ada ',' ada ');
CREATE TABLE archive_players (
	player VARCHAR NOT NULL, 
	played_unix_ms BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	opponent VARCHAR, 
	game VARCHAR NOT NULL, 
	result VARCHAR NOT NULL, 
	rated BOOLEAN NOT NULL, 
	imported BOOLEAN NOT NULL, 
	private BOOLEAN NOT NULL, 
	PRIMARY KEY (player, played_unix_ms, number, seat)
)
 WITHOUT ROWID

;
INSERT INTO "archive_players" VALUES('RLsEJy8MsB9e',1798704359133,1,1,'ZZB5O5GIiKCi','chess','0',0,0,0);
INSERT INTO "archive_players" VALUES('ZZB5O5GIiKCi',1798704359133,1,0,'RLsEJy8MsB9e','chess','0',0,0,0);
INSERT INTO "archive_players" VALUES('bfrz19w8iErM',1798704370018,2,1,'ocG64MmLV9JF','chess','1',1,0,0);
INSERT INTO "archive_players" VALUES('bfrz19w8iErM',1798704385179,103,1,'ocG64MmLV9JF','chess960','1',0,0,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,3,1,'name:pupil 0','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,4,1,'name:pupil 1','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,5,1,'name:pupil 2','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,6,1,'name:pupil 3','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,7,1,'name:pupil 4','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,8,1,'name:pupil 5','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,9,1,'name:pupil 6','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,10,1,'name:pupil 7','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,11,1,'name:pupil 8','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,12,1,'name:pupil 9','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,13,1,'name:pupil 10','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,14,1,'name:pupil 11','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,15,1,'name:pupil 12','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,16,1,'name:pupil 13','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,17,1,'name:pupil 14','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,18,1,'name:pupil 15','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,19,1,'name:pupil 16','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,20,1,'name:pupil 17','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,21,1,'name:pupil 18','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,22,1,'name:pupil 19','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,23,1,'name:pupil 20','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,24,1,'name:pupil 21','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,25,1,'name:pupil 22','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,26,1,'name:pupil 23','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,27,1,'name:pupil 24','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,28,1,'name:pupil 25','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,29,1,'name:pupil 26','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,30,1,'name:pupil 27','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,31,1,'name:pupil 28','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,32,1,'name:pupil 29','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,33,1,'name:pupil 30','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,34,1,'name:pupil 31','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,35,1,'name:pupil 32','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,36,1,'name:pupil 33','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,37,1,'name:pupil 34','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,38,1,'name:pupil 35','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,39,1,'name:pupil 36','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,40,1,'name:pupil 37','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,41,1,'name:pupil 38','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,42,1,'name:pupil 39','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,43,1,'name:pupil 40','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,44,1,'name:pupil 41','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,45,1,'name:pupil 42','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,46,1,'name:pupil 43','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,47,1,'name:pupil 44','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,48,1,'name:pupil 45','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,49,1,'name:pupil 46','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,50,1,'name:pupil 47','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,51,1,'name:pupil 48','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,52,1,'name:pupil 49','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,53,1,'name:pupil 50','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,54,1,'name:pupil 51','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,55,1,'name:pupil 52','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,56,1,'name:pupil 53','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,57,1,'name:pupil 54','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,58,1,'name:pupil 55','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,59,1,'name:pupil 56','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,60,1,'name:pupil 57','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,61,1,'name:pupil 58','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,62,1,'name:pupil 59','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,63,1,'name:pupil 60','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,64,1,'name:pupil 61','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,65,1,'name:pupil 62','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,66,1,'name:pupil 63','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,67,1,'name:pupil 64','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,68,1,'name:pupil 65','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,69,1,'name:pupil 66','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,70,1,'name:pupil 67','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,71,1,'name:pupil 68','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,72,1,'name:pupil 69','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,73,1,'name:pupil 70','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,74,1,'name:pupil 71','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,75,1,'name:pupil 72','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,76,1,'name:pupil 73','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,77,1,'name:pupil 74','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,78,1,'name:pupil 75','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,79,1,'name:pupil 76','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,80,1,'name:pupil 77','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,81,1,'name:pupil 78','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,82,1,'name:pupil 79','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,83,1,'name:pupil 80','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,84,1,'name:pupil 81','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,85,1,'name:pupil 82','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,86,1,'name:pupil 83','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,87,1,'name:pupil 84','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,88,1,'name:pupil 85','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,89,1,'name:pupil 86','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,90,1,'name:pupil 87','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,91,1,'name:pupil 88','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,92,1,'name:pupil 89','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,93,1,'name:pupil 90','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,94,1,'name:pupil 91','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,95,1,'name:pupil 92','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,96,1,'name:pupil 93','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,97,1,'name:pupil 94','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,98,1,'name:pupil 95','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,99,1,'name:pupil 96','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,100,1,'name:pupil 97','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,101,1,'name:pupil 98','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,102,1,'name:pupil 99','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 0',-100000000000000,3,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 1',-100000000000000,4,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 10',-100000000000000,13,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 11',-100000000000000,14,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 12',-100000000000000,15,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 13',-100000000000000,16,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 14',-100000000000000,17,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 15',-100000000000000,18,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 16',-100000000000000,19,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 17',-100000000000000,20,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 18',-100000000000000,21,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 19',-100000000000000,22,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 2',-100000000000000,5,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 20',-100000000000000,23,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 21',-100000000000000,24,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 22',-100000000000000,25,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 23',-100000000000000,26,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 24',-100000000000000,27,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 25',-100000000000000,28,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 26',-100000000000000,29,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 27',-100000000000000,30,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 28',-100000000000000,31,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 29',-100000000000000,32,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 3',-100000000000000,6,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 30',-100000000000000,33,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 31',-100000000000000,34,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 32',-100000000000000,35,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 33',-100000000000000,36,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 34',-100000000000000,37,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 35',-100000000000000,38,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 36',-100000000000000,39,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 37',-100000000000000,40,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 38',-100000000000000,41,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 39',-100000000000000,42,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 4',-100000000000000,7,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 40',-100000000000000,43,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 41',-100000000000000,44,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 42',-100000000000000,45,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 43',-100000000000000,46,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 44',-100000000000000,47,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 45',-100000000000000,48,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 46',-100000000000000,49,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 47',-100000000000000,50,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 48',-100000000000000,51,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 49',-100000000000000,52,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 5',-100000000000000,8,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 50',-100000000000000,53,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 51',-100000000000000,54,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 52',-100000000000000,55,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 53',-100000000000000,56,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 54',-100000000000000,57,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 55',-100000000000000,58,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 56',-100000000000000,59,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 57',-100000000000000,60,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 58',-100000000000000,61,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 59',-100000000000000,62,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 6',-100000000000000,9,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 60',-100000000000000,63,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 61',-100000000000000,64,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 62',-100000000000000,65,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 63',-100000000000000,66,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 64',-100000000000000,67,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 65',-100000000000000,68,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 66',-100000000000000,69,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 67',-100000000000000,70,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 68',-100000000000000,71,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 69',-100000000000000,72,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 7',-100000000000000,10,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 70',-100000000000000,73,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 71',-100000000000000,74,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 72',-100000000000000,75,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 73',-100000000000000,76,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 74',-100000000000000,77,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 75',-100000000000000,78,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 76',-100000000000000,79,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 77',-100000000000000,80,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 78',-100000000000000,81,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 79',-100000000000000,82,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 8',-100000000000000,11,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 80',-100000000000000,83,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 81',-100000000000000,84,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 82',-100000000000000,85,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 83',-100000000000000,86,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 84',-100000000000000,87,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 85',-100000000000000,88,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 86',-100000000000000,89,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 87',-100000000000000,90,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 88',-100000000000000,91,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 89',-100000000000000,92,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 9',-100000000000000,12,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 90',-100000000000000,93,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 91',-100000000000000,94,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 92',-100000000000000,95,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 93',-100000000000000,96,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 94',-100000000000000,97,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 95',-100000000000000,98,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 96',-100000000000000,99,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 97',-100000000000000,100,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 98',-100000000000000,101,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('name:pupil 99',-100000000000000,102,0,'name:black','chess','0',0,1,1);
INSERT INTO "archive_players" VALUES('ocG64MmLV9JF',1798704370018,2,0,'bfrz19w8iErM','chess','1',1,0,0);
INSERT INTO "archive_players" VALUES('ocG64MmLV9JF',1798704385179,103,0,'bfrz19w8iErM','chess960','1',0,0,0);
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
INSERT INTO "challenges" VALUES('oYpKjcY9','ocG64MmLV9JF','bfrz19w8iErM','{"id":"oYpKjcY9","challenger":{"id":"ocG64MmLV9JF","name":"Ada","kind":"account"},"opponent":{"id":"bfrz19w8iErM","name":"Zoë","kind":"account"},"terms":{"game":"chess","options":{},"clock":{"days_per_move":3},"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"seat":null,"drawn_seat":0,"rating":1500,"rating_range":null,"until_unix_ms":1799913970237,"status":"open","reason":null,"people_only":false,"is_set_aside":false}','open',1000000000000000);
INSERT INTO "challenges" VALUES('NQWExsCi','ocG64MmLV9JF','bfrz19w8iErM','{"id":"NQWExsCi","challenger":{"id":"ocG64MmLV9JF","name":"Ada","kind":"account"},"opponent":{"id":"bfrz19w8iErM","name":"Zoë","kind":"account"},"terms":{"game":"gomoku","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"seat":null,"drawn_seat":0,"rating":1500,"rating_range":null,"until_unix_ms":1798704370869,"status":"declined","reason":"generic","people_only":false,"is_set_aside":false}','declined',1000000000000000);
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
INSERT INTO "chat" VALUES('lqbhTMOK',1,'ocG64MmLV9JF','players','good luck ♞');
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
INSERT INTO "entrants" VALUES('FeOEXWx4','kcuKvXJu','ocG64MmLV9JF',NULL,1,1500,'7C','qzQiXXLQYXyW','in','{}',NULL,NULL);
INSERT INTO "entrants" VALUES('YqJH5QKT','kcuKvXJu','bfrz19w8iErM',NULL,2,1500,NULL,NULL,'in','{}',NULL,NULL);
INSERT INTO "entrants" VALUES('pqZAuZ0l','kcuKvXJu',NULL,'Émile Roux',3,NULL,NULL,NULL,'in','{}',NULL,NULL);
INSERT INTO "entrants" VALUES('6QH1DXiz','kcuKvXJu',NULL,'Ivy Lane',4,NULL,NULL,NULL,'in','{}',NULL,NULL);
INSERT INTO "entrants" VALUES('bgERZj7N','kBOIs1zL','ocG64MmLV9JF',NULL,1,1500,'7C','qzQiXXLQYXyW','in','{}',NULL,NULL);
INSERT INTO "entrants" VALUES('EKms6gm0','kBOIs1zL','L3zOsnRxOE1z',NULL,2,NULL,NULL,NULL,'in','{}',NULL,NULL);
CREATE TABLE groups (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_unix_ms BIGINT NOT NULL, 
	lesson VARCHAR, 
	lesson_until_unix_ms BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "groups" VALUES('qzQiXXLQYXyW','7C',1798704370293,NULL,NULL);
CREATE TABLE heard (
	player_id VARCHAR NOT NULL, 
	subject_id VARCHAR NOT NULL, 
	unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (player_id, subject_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "heard" VALUES('bfrz19w8iErM','NQWExsCi',1798704370868);
INSERT INTO "heard" VALUES('ocG64MmLV9JF','NQWExsCi',1798704370886);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	unix_ms BIGINT NOT NULL, 
	play_ms BIGINT NOT NULL, 
	paused_until_unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,1798704385963,27497,1798704356697);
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
INSERT INTO "homework" VALUES('09eb7f1e068cdef5','qzQiXXLQYXyW','2V6ApUB7Dn9K','Back rows',2,1798704378624,NULL);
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
INSERT INTO "list_receipts" VALUES('6935ce40ab6f4256bd767d30d543e5a0041b1b4a8366573f585592c5d263fc0d','bXOE46zF5Y0k7aVrbvp9XwuKgx62Yzfv',1798704370364);
CREATE TABLE log (
	table_id VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	at_ms BIGINT NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (table_id, seq), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "log" VALUES('gAsYQZy9',1,707,'[{"terms":{"game":"chess","options":{},"clock":{"initial_s":600,"increment_s":0,"delay_s":5,"bronstein_s":0,"stages":[],"seats_s":[]},"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704359133,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"ZZB5O5GIiKCi","name":"Cy","kind":"guest"},"type":"joined"}]');
INSERT INTO "log" VALUES('gAsYQZy9',3,707,'[{"seat":1,"player":{"id":"RLsEJy8MsB9e","name":"Di","kind":"guest"},"type":"joined"}]');
INSERT INTO "log" VALUES('gAsYQZy9',4,753,'[{"seat":0,"move":"e4","sent":"e4","clock_ms":600000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('gAsYQZy9',5,764,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":600000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('gAsYQZy9',6,788,'[{"seat":0,"seconds":15,"type":"gave_time"}]');
INSERT INTO "log" VALUES('gAsYQZy9',7,811,'[{"seat":1,"reason":"resignation","type":"withdrew"},{"winner":0,"reason":"resignation","type":"ended"}]');
INSERT INTO "log" VALUES('gAsYQZy9',9,827,'[{"seat":1,"offer":"rematch","type":"offered"}]');
INSERT INTO "log" VALUES('gAsYQZy9',10,10880,'[{"offer":"rematch","type":"lapsed"}]');
INSERT INTO "log" VALUES('t7oJRSz9',1,11553,'[{"terms":{"game":"chess","options":{},"clock":{"initial_s":300,"increment_s":2},"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":true,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704370018,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"ocG64MmLV9JF","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('t7oJRSz9',3,11562,'[{"seat":1,"player":{"id":"bfrz19w8iErM","name":"Zoë","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('t7oJRSz9',4,11605,'[{"seat":0,"move":"f3","sent":"f3","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('t7oJRSz9',5,11617,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('t7oJRSz9',6,11628,'[{"seat":0,"move":"g4","sent":"g4","clock_ms":301989,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('t7oJRSz9',7,11636,'[{"seat":1,"move":"Qh4#","sent":"Qh4#","clock_ms":301992,"lag_ms":0,"type":"moved"},{"winner":1,"reason":"checkmate","type":"ended"}]');
INSERT INTO "log" VALUES('lqbhTMOK',1,11668,'[{"terms":{"game":"chess","options":{},"clock":{"initial_s":300,"increment_s":2},"takebacks":false,"invitation":"3pTDGWjPoOGC","pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704370133,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"ocG64MmLV9JF","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('lqbhTMOK',3,11683,'[{"seat":1,"player":{"id":"L3zOsnRxOE1z","name":"Gus","kind":"guest"},"type":"joined"}]');
INSERT INTO "log" VALUES('lqbhTMOK',4,11712,'[{"seat":0,"move":"e4","sent":"e4","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('lqbhTMOK',5,11724,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('lqbhTMOK',6,11739,'[{"seat":0,"move":"Nf3","sent":"Nf3","clock_ms":301985,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('rb0WJVFK',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374732,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 65\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 65","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rb1wayuV',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374730,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 59\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 59","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rb3R9C1l',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374709,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 34\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 34","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rb4QpefB',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374711,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 41\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 41","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rb4WFhPe',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374749,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 86\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 86","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rb4nh369',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374751,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 93\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 93","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rb76rDLo',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374732,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 68\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 68","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rb8Qwcap',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374711,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 42\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 42","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rb93gT2h',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374734,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 77\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 77","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rb9TRV0J',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374710,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 35\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 35","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbA21sxm',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374702,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 17\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 17","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbAgj2XT',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374756,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 97\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 97","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbCk8Mdm',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374711,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 43\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 43","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbEMhxRA',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374703,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 21\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 21","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbEWfvBD',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374731,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 63\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 63","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbEaAkcF',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374710,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 36\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 36","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbEz0ZR4',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374735,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 84\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 84","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbFDLdjI',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374735,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 83\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 83","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbFNcc0b',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374693,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 2\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 2","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbFXxC5j',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374695,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 13\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 13","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbFaqk8T',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374702,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 19\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 19","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbGROIvn',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374703,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 24\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 24","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbGnHUuH',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374734,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 76\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 76","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbHG4678',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374734,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 80\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 80","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbHSDfEj',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374703,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 25\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 25","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbHUjF96',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374702,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 18\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 18","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbI3qJkX',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374750,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 92\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 92","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbI7qvqe',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374695,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 12\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 12","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbIAUXql',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374730,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 60\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 60","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbJJpR83',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374721,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 51\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 51","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbJPMr5a',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374694,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 10\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 10","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbK8Co9D',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374756,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 95\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 95","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbKFYHcH',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374710,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 38\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 38","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbKWxBCr',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374733,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 72\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 72","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbL3yQaU',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374702,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 20\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 20","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbLGQSUR',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374734,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 79\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 79","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbLXsRHB',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374694,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 9\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 9","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbM5Q9RL',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374721,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 53\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 53","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbMn5qBx',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374693,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 6\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 6","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbMuCQI6',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374756,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 96\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 96","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbMvhPjK',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374750,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 90\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 90","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbNsKOYD',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374701,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 15\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 15","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbOxQtIE',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374710,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 40\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 40","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbPC1DvH',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374701,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 14\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 14","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbQlCbrt',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374694,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 7\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 7","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbRmfN1j',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374720,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 48\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 48","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbRw4t4l',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374734,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 78\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 78","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbSGSkfX',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374720,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 46\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 46","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbSaYJxg',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374733,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 74\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 74","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbSe2a8I',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374692,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 1\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 1","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbSuMm5N',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374692,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 0\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 0","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbTPnBpt',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374709,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 30\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 30","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbTSUsVX',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374735,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 82\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 82","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbUM9eaV',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374708,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 28\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 28","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbWdl5Uq',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374703,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 23\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 23","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbWp0GJb',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374710,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 37\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 37","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbWtEckz',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374711,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 45\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 45","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbYPGQnu',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374703,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 22\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 22","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbZ8F0qI',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374735,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 85\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 85","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbaF8V6e',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374720,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 47\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 47","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbcg9LEx',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374709,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 31\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 31","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbcxIRm2',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374749,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 87\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 87","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbeHUyXc',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374735,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 81\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 81","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbeZ5d8C',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374722,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 57\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 57","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbefthau',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374721,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 54\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 54","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbeiqbaj',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374708,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 27\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 27","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbf53XEj',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374721,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 52\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 52","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbhLfr1S',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374693,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 3\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 3","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbhRfDmP',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374721,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 55\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 55","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbiPYhQz',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374720,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 49\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 49","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbioMzXj',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374708,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 26\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 26","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbivjqQY',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374733,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 73\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 73","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbixGxrf',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374722,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 56\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 56","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbjPdF3m',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374756,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 94\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 94","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbjUfSt2',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374730,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 62\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 62","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbjykPaY',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374731,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 64\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 64","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbkGYsuc',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374750,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 89\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 89","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbkwO4n9',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374693,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 4\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 4","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbnqG4dP',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374693,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 5\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 5","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbo0fvkG',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374730,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 61\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 61","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rboSzOwg',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374709,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 32\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 32","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbp0gAsf',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374710,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 39\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 39","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbp9h4A1',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374702,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 16\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 16","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbpObffi',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374732,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 69\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 69","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbpYcbf9',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374756,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 98\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 98","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbq2KjpQ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374733,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 70\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 70","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbq57waY',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374757,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 99\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 99","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbrxH0yZ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374732,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 66\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 66","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbsFFBA9',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374711,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 44\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 44","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbt1dn3C',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374709,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 33\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 33","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbtmOpyU',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374733,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 71\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 71","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbtp7uyW',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374694,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 11\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 11","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbuakt28',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374730,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 58\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 58","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbuiJEIc',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374694,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 8\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 8","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbwojtdz',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374750,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 91\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 91","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbwvWUM2',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374732,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 67\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 67","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbyHwdU5',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374750,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 88\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 88","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbyfi8P6',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374720,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 50\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 50","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbypltr6',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374733,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 75\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 75","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbzJkMmq',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704374708,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 29\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 29","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"ocG64MmLV9JF","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('ajViEMuy',1,25397,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":["no_abort","no_rematch"],"origin":{"kind":"tournament","id":"kBOIs1zL"},"no_show_ms":1000,"moves":[],"matched":false},"unix_ms":1798704383863,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"ocG64MmLV9JF","name":"Ada","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"L3zOsnRxOE1z","name":"Gus","kind":"guest"},"type":"joined"}]');
INSERT INTO "log" VALUES('ajViEMuy',4,26532,'[{"seat":0,"type":"excused"}]');
INSERT INTO "log" VALUES('ajViEMuy',5,26548,'[{"winner":null,"reason":"aborted","type":"ended"}]');
INSERT INTO "log" VALUES('oSEuIyZ0',1,26713,'[{"terms":{"game":"chess960","options":{"number":518},"clock":{"days_per_move":3},"takebacks":true,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704385179,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"ocG64MmLV9JF","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('oSEuIyZ0',3,26743,'[{"seat":1,"player":{"id":"bfrz19w8iErM","name":"Zoë","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('oSEuIyZ0',4,26769,'[{"seat":0,"move":"e4","sent":"e4","clock_ms":259200000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('oSEuIyZ0',5,26779,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":259200000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('oSEuIyZ0',6,26790,'[{"seat":0,"offer":"draw","type":"offered"}]');
INSERT INTO "log" VALUES('oSEuIyZ0',7,26803,'[{"seat":1,"offer":"draw","type":"declined"}]');
INSERT INTO "log" VALUES('oSEuIyZ0',8,26818,'[{"seat":0,"offer":"takeback","type":"offered"}]');
INSERT INTO "log" VALUES('oSEuIyZ0',9,26825,'[{"plies":2,"type":"took_back"}]');
INSERT INTO "log" VALUES('oSEuIyZ0',10,26843,'[{"seat":0,"reason":"resignation","type":"withdrew"},{"winner":1,"reason":"resignation","type":"ended"}]');
INSERT INTO "log" VALUES('oSEuIyZ0',12,26859,'[{"seat":1,"offer":"rematch","type":"offered"}]');
INSERT INTO "log" VALUES('P4URzGl4',1,26874,'[{"terms":{"game":"chess960","options":{"number":518},"clock":{"days_per_move":3},"takebacks":true,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":{"kind":"series","id":"oSEuIyZ0"},"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704385340,"score":[1.0,0.0],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"bfrz19w8iErM","name":"Zoë","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"ocG64MmLV9JF","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('oSEuIyZ0',13,26872,'[{"table_id":"P4URzGl4","type":"rematched"}]');
INSERT INTO "log" VALUES('J5VFwA80',1,26896,'[{"terms":{"game":"line","options":{"seats":3,"gravity":true},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704385362,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"ocG64MmLV9JF","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('J5VFwA80',3,26905,'[{"seat":2,"player":{"id":"bfrz19w8iErM","name":"Zoë","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('J5VFwA80',4,26919,'[{"seat":1,"player":{"id":"L3zOsnRxOE1z","name":"Gus","kind":"guest"},"type":"joined"}]');
INSERT INTO "log" VALUES('J5VFwA80',5,26942,'[{"seat":0,"move":"1","sent":"1","clock_ms":null,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('J5VFwA80',6,26956,'[{"seat":1,"move":"2","sent":"2","clock_ms":null,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('J5VFwA80',7,26970,'[{"seat":2,"move":"3","sent":"3","clock_ms":null,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('J5VFwA80',8,26974,'[{"seat":2,"reason":"resignation","type":"withdrew"}]');
INSERT INTO "log" VALUES('e4pbake3',1,26990,'[{"terms":{"game":"connect4","options":{},"clock":null,"takebacks":true,"invitation":null,"pass_and_play":false,"computer":2,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704385456,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"ocG64MmLV9JF","name":"Ada","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"computer-1","name":"Computer, level 2","kind":"computer"},"type":"joined"}]');
INSERT INTO "log" VALUES('45YElTZW',1,27003,'[{"terms":{"game":"gomoku","options":{},"clock":null,"takebacks":true,"invitation":null,"pass_and_play":true,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704385469,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"ocG64MmLV9JF","name":"Ada","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"ocG64MmLV9JF","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('GRWjQYBj',1,27090,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":true,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":["no_abort"],"origin":null,"no_show_ms":null,"moves":[],"matched":false},"unix_ms":1798704385556,"score":[],"vacancy":{"opener_id":"ocG64MmLV9JF","life_ms":86400000,"reserved":[]},"type":"opened"}]');
CREATE TABLE memberships (
	group_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	teaches BOOLEAN NOT NULL, 
	PRIMARY KEY (group_id, player_id, teaches), 
	FOREIGN KEY(group_id) REFERENCES groups (id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "memberships" VALUES('qzQiXXLQYXyW','zelqlEirXdD4',0);
INSERT INTO "memberships" VALUES('qzQiXXLQYXyW','ocG64MmLV9JF',0);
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
INSERT INTO "mistakes" VALUES('JIP63ZwAJ2tt','ocG64MmLV9JF','allowed','g4',0,1798704382704);
CREATE TABLE notices (
	topic VARCHAR NOT NULL, 
	number BIGINT NOT NULL, 
	PRIMARY KEY (topic)
);
INSERT INTO "notices" VALUES('the settings',1);
INSERT INTO "notices" VALUES('access of zelqlEirXdD4',2);
INSERT INTO "notices" VALUES('access of ocG64MmLV9JF',3);
INSERT INTO "notices" VALUES('ajViEMuy',4);
INSERT INTO "notices" VALUES('news for ocG64MmLV9JF',5);
INSERT INTO "notices" VALUES('the seating',5);
INSERT INTO "notices" VALUES('news for L3zOsnRxOE1z',5);
INSERT INTO "notices" VALUES('access of piyeaKYjPQhR',6);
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
INSERT INTO "pairings" VALUES('HDepPzr6','kcuKvXJu',1,1,1,'FeOEXWx4','pqZAuZ0l','1/2-1/2',1,NULL,1,1,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('A5iANi4r','kcuKvXJu',2,1,2,'6QH1DXiz','YqJH5QKT',NULL,NULL,NULL,1,1,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('ez8seyGf','kBOIs1zL',1,1,1,'bgERZj7N','EKms6gm0',NULL,NULL,NULL,1,0,NULL,NULL,NULL);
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
INSERT INTO "players" VALUES('ZZB5O5GIiKCi','Cy','guest',NULL,NULL,'active',0,1798704358962,NULL,0,1798704360953,0);
INSERT INTO "players" VALUES('RLsEJy8MsB9e','Di','guest',NULL,NULL,'active',0,1798704359106,NULL,0,1798704360953,0);
INSERT INTO "players" VALUES('2V6ApUB7Dn9K','Organiser','account','organiser','$argon2id$v=19$m=19456,t=2,p=1$NdsMI8cqp4jakn343w/nsg$ASXuuz8XlsON9codgh1eZgAnao+IO+9sCdiLO5NDHlI','active',1,1798704369581,'organiser',0,1798704371017,0);
INSERT INTO "players" VALUES('ocG64MmLV9JF','Ada','account','ada','$argon2id$v=19$m=19456,t=2,p=1$Tf1XxrMWwpK/OypYV1sHvw$4h2Ot/2XvwyyKxHCLj4XkAUIC7mdL3+TpsmwORnqeZo','active',0,1798704369796,'ada',0,1798704371017,0);
INSERT INTO "players" VALUES('bfrz19w8iErM','Zoë','account','zoë','$argon2id$v=19$m=19456,t=2,p=1$+CioTB85nTmYYn9PRZGPcA$LqhGilEr8rYurtXgt6Q6Wxa/4LTe+/b2cfLBFexp0Ck','active',0,1798704369904,'zoe',0,1798704371017,0);
INSERT INTO "players" VALUES('L3zOsnRxOE1z','Gus','guest',NULL,NULL,'active',0,1798704369928,NULL,0,1798704371017,0);
INSERT INTO "players" VALUES('zelqlEirXdD4','Una Marsh','account','una marsh','$argon2id$v=19$m=19456,t=2,p=1$QquYscDTXW7yplBQsny45A$V+Qy5ZfHjo4Pxb8vpl6sFV6KkL5ATguQsx5IaZjzxyM','active',0,1798704370364,'marsh una',0,NULL,0);
INSERT INTO "players" VALUES('piyeaKYjPQhR','Mal','account','mal','$argon2id$v=19$m=19456,t=2,p=1$MId6QzzQ9tLT5bAHMwZSYA$+8V0g3aEyXjI+zrGHTwkUGvn3RIMsA11771+hzM5ebA','banned',0,1798704385111,'mal',0,NULL,0);
CREATE TABLE position_visits (
	bucket INTEGER NOT NULL, 
	block INTEGER NOT NULL, 
	packed BLOB NOT NULL, 
	PRIMARY KEY (bucket, block)
);
INSERT INTO "position_visits" VALUES(7,0,X'08A45B0DFD9C561F0000000000000001500577329778561F653500000000000108A45B0DFD9C561F0000000000000003500577329778561F653500000000000308A45B0DFD9C561F0000000000000004500577329778561F653500000000000408A45B0DFD9C561F0000000000000005500577329778561F653500000000000508A45B0DFD9C561F0000000000000006500577329778561F653500000000000608A45B0DFD9C561F0000000000000007500577329778561F653500000000000708A45B0DFD9C561F0000000000000008500577329778561F653500000000000808A45B0DFD9C561F0000000000000009500577329778561F653500000000000908A45B0DFD9C561F000000000000000A500577329778561F653500000000000A08A45B0DFD9C561F000000000000000B500577329778561F653500000000000B08A45B0DFD9C561F000000000000000C500577329778561F653500000000000C08A45B0DFD9C561F000000000000000D500577329778561F653500000000000D08A45B0DFD9C561F000000000000000E500577329778561F653500000000000E08A45B0DFD9C561F000000000000000F500577329778561F653500000000000F08A45B0DFD9C561F0000000000000010500577329778561F653500000000001008A45B0DFD9C561F0000000000000011500577329778561F653500000000001108A45B0DFD9C561F0000000000000012500577329778561F653500000000001208A45B0DFD9C561F0000000000000013500577329778561F653500000000001308A45B0DFD9C561F0000000000000014500577329778561F653500000000001408A45B0DFD9C561F0000000000000015500577329778561F653500000000001508A45B0DFD9C561F0000000000000016500577329778561F653500000000001608A45B0DFD9C561F0000000000000017500577329778561F653500000000001708A45B0DFD9C561F0000000000000018500577329778561F653500000000001808A45B0DFD9C561F0000000000000019500577329778561F653500000000001908A45B0DFD9C561F000000000000001A500577329778561F653500000000001A08A45B0DFD9C561F000000000000001B500577329778561F653500000000001B08A45B0DFD9C561F000000000000001C500577329778561F653500000000001C08A45B0DFD9C561F000000000000001D500577329778561F653500000000001D08A45B0DFD9C561F000000000000001E500577329778561F653500000000001E08A45B0DFD9C561F000000000000001F500577329778561F653500000000001F08A45B0DFD9C561F0000000000000020500577329778561F653500000000002008A45B0DFD9C561F0000000000000021500577329778561F653500000000002108A45B0DFD9C561F0000000000000022500577329778561F653500000000002208A45B0DFD9C561F0000000000000023500577329778561F653500000000002308A45B0DFD9C561F0000000000000024500577329778561F653500000000002408A45B0DFD9C561F0000000000000025500577329778561F653500000000002508A45B0DFD9C561F0000000000000026500577329778561F653500000000002608A45B0DFD9C561F0000000000000027500577329778561F653500000000002708A45B0DFD9C561F0000000000000028500577329778561F653500000000002808A45B0DFD9C561F0000000000000029500577329778561F653500000000002908A45B0DFD9C561F000000000000002A500577329778561F653500000000002A08A45B0DFD9C561F000000000000002B500577329778561F653500000000002B08A45B0DFD9C561F000000000000002C500577329778561F653500000000002C08A45B0DFD9C561F000000000000002D500577329778561F653500000000002D08A45B0DFD9C561F000000000000002E500577329778561F653500000000002E08A45B0DFD9C561F000000000000002F500577329778561F653500000000002F08A45B0DFD9C561F0000000000000030500577329778561F653500000000003008A45B0DFD9C561F0000000000000031500577329778561F653500000000003108A45B0DFD9C561F0000000000000032500577329778561F653500000000003208A45B0DFD9C561F0000000000000033500577329778561F653500000000003308A45B0DFD9C561F0000000000000034500577329778561F653500000000003408A45B0DFD9C561F0000000000000035500577329778561F653500000000003508A45B0DFD9C561F0000000000000036500577329778561F653500000000003608A45B0DFD9C561F0000000000000037500577329778561F653500000000003708A45B0DFD9C561F0000000000000038500577329778561F653500000000003808A45B0DFD9C561F0000000000000039500577329778561F653500000000003908A45B0DFD9C561F000000000000003A500577329778561F653500000000003A08A45B0DFD9C561F000000000000003B500577329778561F653500000000003B08A45B0DFD9C561F000000000000003C500577329778561F653500000000003C08A45B0DFD9C561F000000000000003D500577329778561F653500000000003D08A45B0DFD9C561F000000000000003E500577329778561F653500000000003E08A45B0DFD9C561F000000000000003F500577329778561F653500000000003F08A45B0DFD9C561F0000000000000040500577329778561F653500000000004008A45B0DFD9C561F0000000000000041500577329778561F653500000000004108A45B0DFD9C561F0000000000000042500577329778561F653500000000004208A45B0DFD9C561F0000000000000043500577329778561F653500000000004308A45B0DFD9C561F0000000000000044500577329778561F653500000000004408A45B0DFD9C561F0000000000000045500577329778561F653500000000004508A45B0DFD9C561F0000000000000046500577329778561F653500000000004608A45B0DFD9C561F0000000000000047500577329778561F653500000000004708A45B0DFD9C561F0000000000000048500577329778561F653500000000004808A45B0DFD9C561F0000000000000049500577329778561F653500000000004908A45B0DFD9C561F000000000000004A500577329778561F653500000000004A08A45B0DFD9C561F000000000000004B500577329778561F653500000000004B08A45B0DFD9C561F000000000000004C500577329778561F653500000000004C08A45B0DFD9C561F000000000000004D500577329778561F653500000000004D08A45B0DFD9C561F000000000000004E500577329778561F653500000000004E08A45B0DFD9C561F000000000000004F500577329778561F653500000000004F08A45B0DFD9C561F0000000000000050500577329778561F653500000000005008A45B0DFD9C561F0000000000000051500577329778561F653500000000005108A45B0DFD9C561F0000000000000052500577329778561F653500000000005208A45B0DFD9C561F0000000000000053500577329778561F653500000000005308A45B0DFD9C561F0000000000000054500577329778561F653500000000005408A45B0DFD9C561F0000000000000055500577329778561F653500000000005508A45B0DFD9C561F0000000000000056500577329778561F653500000000005608A45B0DFD9C561F0000000000000057500577329778561F653500000000005708A45B0DFD9C561F0000000000000058500577329778561F653500000000005808A45B0DFD9C561F0000000000000059500577329778561F653500000000005908A45B0DFD9C561F000000000000005A500577329778561F653500000000005A08A45B0DFD9C561F000000000000005B500577329778561F653500000000005B08A45B0DFD9C561F000000000000005C500577329778561F653500000000005C08A45B0DFD9C561F000000000000005D500577329778561F653500000000005D08A45B0DFD9C561F000000000000005E500577329778561F653500000000005E08A45B0DFD9C561F000000000000005F500577329778561F653500000000005F08A45B0DFD9C561F0000000000000060500577329778561F653500000000006008A45B0DFD9C561F0000000000000061500577329778561F653500000000006108A45B0DFD9C561F0000000000000062500577329778561F653500000000006208A45B0DFD9C561F0000000000000063500577329778561F653500000000006308A45B0DFD9C561F0000000000000064500577329778561F653500000000006408A45B0DFD9C561F0000000000000065500577329778561F653500000000006508A45B0DFD9C561F0000000000000066500577329778561F6535000000000066');
INSERT INTO "position_visits" VALUES(2,0,X'62BC5C738AB96E08653400000000000162BC5C738AB96E08663300000000010262BC5C738AB96E08653400000000000362BC5C738AB96E08653400000000000462BC5C738AB96E08653400000000000562BC5C738AB96E08653400000000000662BC5C738AB96E08653400000000000762BC5C738AB96E08653400000000000862BC5C738AB96E08653400000000000962BC5C738AB96E08653400000000000A62BC5C738AB96E08653400000000000B62BC5C738AB96E08653400000000000C62BC5C738AB96E08653400000000000D62BC5C738AB96E08653400000000000E62BC5C738AB96E08653400000000000F62BC5C738AB96E08653400000000001062BC5C738AB96E08653400000000001162BC5C738AB96E08653400000000001262BC5C738AB96E08653400000000001362BC5C738AB96E08653400000000001462BC5C738AB96E08653400000000001562BC5C738AB96E08653400000000001662BC5C738AB96E08653400000000001762BC5C738AB96E08653400000000001862BC5C738AB96E08653400000000001962BC5C738AB96E08653400000000001A62BC5C738AB96E08653400000000001B62BC5C738AB96E08653400000000001C62BC5C738AB96E08653400000000001D62BC5C738AB96E08653400000000001E62BC5C738AB96E08653400000000001F62BC5C738AB96E08653400000000002062BC5C738AB96E08653400000000002162BC5C738AB96E08653400000000002262BC5C738AB96E08653400000000002362BC5C738AB96E08653400000000002462BC5C738AB96E08653400000000002562BC5C738AB96E08653400000000002662BC5C738AB96E08653400000000002762BC5C738AB96E08653400000000002862BC5C738AB96E08653400000000002962BC5C738AB96E08653400000000002A62BC5C738AB96E08653400000000002B62BC5C738AB96E08653400000000002C62BC5C738AB96E08653400000000002D62BC5C738AB96E08653400000000002E62BC5C738AB96E08653400000000002F62BC5C738AB96E08653400000000003062BC5C738AB96E08653400000000003162BC5C738AB96E08653400000000003262BC5C738AB96E08653400000000003362BC5C738AB96E08653400000000003462BC5C738AB96E08653400000000003562BC5C738AB96E08653400000000003662BC5C738AB96E08653400000000003762BC5C738AB96E08653400000000003862BC5C738AB96E08653400000000003962BC5C738AB96E08653400000000003A62BC5C738AB96E08653400000000003B62BC5C738AB96E08653400000000003C62BC5C738AB96E08653400000000003D62BC5C738AB96E08653400000000003E62BC5C738AB96E08653400000000003F62BC5C738AB96E08653400000000004062BC5C738AB96E08653400000000004162BC5C738AB96E08653400000000004262BC5C738AB96E08653400000000004362BC5C738AB96E08653400000000004462BC5C738AB96E08653400000000004562BC5C738AB96E08653400000000004662BC5C738AB96E08653400000000004762BC5C738AB96E08653400000000004862BC5C738AB96E08653400000000004962BC5C738AB96E08653400000000004A62BC5C738AB96E08653400000000004B62BC5C738AB96E08653400000000004C62BC5C738AB96E08653400000000004D62BC5C738AB96E08653400000000004E62BC5C738AB96E08653400000000004F62BC5C738AB96E08653400000000005062BC5C738AB96E08653400000000005162BC5C738AB96E08653400000000005262BC5C738AB96E08653400000000005362BC5C738AB96E08653400000000005462BC5C738AB96E08653400000000005562BC5C738AB96E08653400000000005662BC5C738AB96E08653400000000005762BC5C738AB96E08653400000000005862BC5C738AB96E08653400000000005962BC5C738AB96E08653400000000005A62BC5C738AB96E08653400000000005B62BC5C738AB96E08653400000000005C62BC5C738AB96E08653400000000005D62BC5C738AB96E08653400000000005E62BC5C738AB96E08653400000000005F62BC5C738AB96E08653400000000006062BC5C738AB96E08653400000000006162BC5C738AB96E08653400000000006262BC5C738AB96E08653400000000006362BC5C738AB96E08653400000000006462BC5C738AB96E08653400000000006562BC5C738AB96E08653400000000006662BC5C738AB96E080000000000000167');
INSERT INTO "position_visits" VALUES(-9,0,X'0A41121ECCF087DD0000000000000102F9959B2BECF787DD5168340000000102');
INSERT INTO "position_visits" VALUES(-32,0,X'D46C0683A6FF648167340000000001026695FF05811864816535000000000102');
CREATE TABLE preferences (
	player_id VARCHAR NOT NULL, 
	chosen VARCHAR NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "preferences" VALUES('ocG64MmLV9JF','{"sound": false}');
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
INSERT INTO "puzzle_attempts" VALUES('bfrz19w8iErM','uBboNT9T3dqN','trying','[["a6"]]',-127,1798704382912);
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
INSERT INTO "puzzle_ratings" VALUES('bfrz19w8iErM','chess',8.73167112012066468171e+02,1.88139863542614250487e+02,6.00028807616363457633e-02,1,1798704382912);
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
INSERT INTO "puzzles" VALUES('3OWjuLaHgNat','homework','chess','e8cd07c55bd2d837859821ab',' short ','{"game": "chess", "options": {"fen": "6k1/5ppp/8/8/8/8/5PPP/4RBK1 b - - 0 1"}, "moves": [], "solution": ["h7h6", "e1e8", "g8h7", "f1d3"], "themes": ["short"], "solver_starts": false, "stated_rating": 1200}',NULL,1,'09eb7f1e068cdef5',0,1200.0,250.0,0.06,0);
INSERT INTO "puzzles" VALUES('uZa7wIRR74dg','homework','chess','1b5e14e3e6873771c255904d',' mateIn1 ','{"game": "chess", "options": {"fen": "6k1/p4ppp/8/8/8/8/5PPP/3RR1K1 b - - 0 1"}, "moves": [], "solution": ["a7a6", "e1e8"], "themes": ["mateIn1"], "solver_starts": false, "stated_rating": 800}',NULL,1,'09eb7f1e068cdef5',1,800.0,250.0,0.06,0);
INSERT INTO "puzzles" VALUES('uBboNT9T3dqN','club','chess','132679b1864a172ff18251db',' opening mate mateIn1 oneMove ','{"game": "chess", "options": {}, "moves": ["f2f3", "e7e5"], "solution": ["g2g4", "d8h4"], "themes": ["opening", "mate", "mateIn1", "oneMove"], "solver_starts": false, "stated_rating": null}','t7oJRSz9',3,NULL,NULL,9.01264368478607821085e+02,2.25938350286295019497e+02,6.00030077257596300421e-02,1);
INSERT INTO "puzzles" VALUES('JIP63ZwAJ2tt','mistake','chess','132679b1864a172ff18251db',' opening mate mateIn1 oneMove ','{"game": "chess", "options": {}, "moves": ["f2f3", "e7e5"], "solution": ["g2g4", "d8h4"], "themes": ["opening", "mate", "mateIn1", "oneMove"], "solver_starts": false, "stated_rating": null}','t7oJRSz9',3,NULL,NULL,700.0,250.0,0.06,0);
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
INSERT INTO "rating_changes" VALUES('t7oJRSz9','ocG64MmLV9JF','chess-blitz',1,1500.0,350.0,1.33768910496966168463e+03,1798704370102,0.06);
INSERT INTO "rating_changes" VALUES('t7oJRSz9','bfrz19w8iErM','chess-blitz',1,1500.0,350.0,1.66231089503033831536e+03,1798704370102,0.06);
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
INSERT INTO "ratings" VALUES('ocG64MmLV9JF','chess-blitz',1.33768910496966168463e+03,290.318962015522,5.99996745595221259161e-02,1,1798704370102);
INSERT INTO "ratings" VALUES('bfrz19w8iErM','chess-blitz',1.66231089503033831536e+03,290.318962015522,5.99996745595221259161e-02,1,1798704370102);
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
INSERT INTO "reviews" VALUES('t7oJRSz9',4,'bfrz19w8iErM',1798704378725,NULL,NULL,NULL,0,100,'{"moves":[{"move":"f2f3","seat":0,"judgement":"mistake","best":"d2d4","line":["d2d4","d7d5","g1f3","g8f6","c2c4","e7e6","b1c3","f8e7","e2e3","e8g8","f1e2","c7c5","c4d5","e6d5","d4c5","e7c5"],"refutation":["e7e5","e2e3","b8c6","c2c4","g8f6","b1c3","d7d5","c3d5","f6d5","c4d5","d8d5","f1e2"],"lost":11.35,"score_cp":-82,"mate":null,"reason":null},{"move":"e7e5","seat":1,"judgement":null,"best":"e7e5","line":["e7e5","e2e3","b8c6","c2c4","g8f6","b1c3","d7d5","c3d5","f6d5","c4d5","d8d5","f1e2"],"refutation":["e2e3","d7d5","d2d4","b8c6","f1b5","f8d6","d4e5","d6e5","g1e2","g8e7"],"lost":0.0,"score_cp":82,"mate":null,"reason":null},{"move":"g2g4","seat":0,"judgement":"blunder","best":"e2e3","line":["e2e3","d7d5","d2d4","b8c6","f1b5","f8d6","d4e5","d6e5","g1e2","g8e7"],"refutation":["d8h4"],"lost":40.05,"score_cp":null,"mate":-1,"reason":{"key":"allows_mate","params":{"moves":1},"text":"This allows mate in 1."}},{"move":"d8h4","seat":1,"judgement":null,"best":"d8h4","line":["d8h4"],"refutation":[],"lost":0.0,"score_cp":null,"mate":1,"reason":null}],"accuracy":[37.3,100.0],"chances":[53.9,42.5,42.5,2.5,0.0]}');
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
INSERT INTO "seats" VALUES('lqbhTMOK','L3zOsnRxOE1z','playing',1798704370149);
INSERT INTO "seats" VALUES('J5VFwA80','L3zOsnRxOE1z','playing',1798704385385);
INSERT INTO "seats" VALUES('ajViEMuy','L3zOsnRxOE1z','void',1798704383863);
INSERT INTO "seats" VALUES('gAsYQZy9','RLsEJy8MsB9e','lost',1798704359180);
INSERT INTO "seats" VALUES('gAsYQZy9','ZZB5O5GIiKCi','won',1798704359133);
INSERT INTO "seats" VALUES('J5VFwA80','bfrz19w8iErM','out',1798704385371);
INSERT INTO "seats" VALUES('P4URzGl4','bfrz19w8iErM','playing',1798704385340);
INSERT INTO "seats" VALUES('t7oJRSz9','bfrz19w8iErM','won',1798704370028);
INSERT INTO "seats" VALUES('oSEuIyZ0','bfrz19w8iErM','won',1798704385209);
INSERT INTO "seats" VALUES('t7oJRSz9','ocG64MmLV9JF','lost',1798704370019);
INSERT INTO "seats" VALUES('oSEuIyZ0','ocG64MmLV9JF','lost',1798704385182);
INSERT INTO "seats" VALUES('lqbhTMOK','ocG64MmLV9JF','playing',1798704370134);
INSERT INTO "seats" VALUES('P4URzGl4','ocG64MmLV9JF','playing',1798704385340);
INSERT INTO "seats" VALUES('J5VFwA80','ocG64MmLV9JF','playing',1798704385362);
INSERT INTO "seats" VALUES('e4pbake3','ocG64MmLV9JF','playing',1798704385456);
INSERT INTO "seats" VALUES('45YElTZW','ocG64MmLV9JF','playing',1798704385470);
INSERT INTO "seats" VALUES('ajViEMuy','ocG64MmLV9JF','void',1798704383863);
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
INSERT INTO "shared_answers" VALUES('qzQiXXLQYXyW','ocG64MmLV9JF','e2e4','e4');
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
INSERT INTO "shared_boards" VALUES('qzQiXXLQYXyW','uGlo9mJfJ9vm','2V6ApUB7Dn9K',1,1798706170624,'{"game":"chess","options":{},"moves":[],"marks":[],"viewpoint":0,"position":{"view":{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","check":false,"last_move":null},"turn":0,"legal_moves":["a2a3","a2a4","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g2g3","g2g4","h2h3","h2h4","b1a3","b1c3","g1f3","g1h3"],"outcome":null,"move":null,"notation":null}}',1,'["chess", {}, []]',NULL,0);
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
INSERT INTO "staff_log" VALUES(1,1798704369620,'2V6ApUB7Dn9K','settings_changed',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(2,1798704370293,'2V6ApUB7Dn9K','group_made',NULL,'qzQiXXLQYXyW',NULL);
INSERT INTO "staff_log" VALUES(3,1798704370364,'2V6ApUB7Dn9K','enrolled','zelqlEirXdD4',NULL,NULL);
INSERT INTO "staff_log" VALUES(4,1798704370364,'2V6ApUB7Dn9K','member_added','zelqlEirXdD4','qzQiXXLQYXyW',NULL);
INSERT INTO "staff_log" VALUES(5,1798704370532,'2V6ApUB7Dn9K','member_added','ocG64MmLV9JF','qzQiXXLQYXyW',NULL);
INSERT INTO "staff_log" VALUES(6,1798704378624,'2V6ApUB7Dn9K','homework_set',NULL,'qzQiXXLQYXyW',NULL);
INSERT INTO "staff_log" VALUES(7,1798704382955,'2V6ApUB7Dn9K','tournament_made',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(8,1798704383697,'2V6ApUB7Dn9K','tournament_result',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(9,1798704383743,'2V6ApUB7Dn9K','tournament_made',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(10,1798704385027,'2V6ApUB7Dn9K','tournament_finished',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(11,1798704385159,'2V6ApUB7Dn9K','status_banned','piyeaKYjPQhR',NULL,NULL);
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
INSERT INTO "studies" VALUES('5WqcLDbY','ocG64MmLV9JF',NULL,'',1,1798704378376);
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
INSERT INTO "study_chapters" VALUES('QhYUYAqb6W3r','5WqcLDbY',1,1,'','chess',NULL,456,'{"name":"","game":"chess","options":{},"tags":{"Result":"*"},"nodes":[{"id":0,"parent":null,"move":null,"notation":null,"seat":null,"comment":"","signs":[],"marks":[]},{"id":1,"parent":0,"move":"e2e4","notation":"e4","seat":0,"comment":"Réti","signs":[],"marks":[]},{"id":2,"parent":1,"move":"e7e5","notation":"e5","seat":1,"comment":"","signs":[],"marks":[]},{"id":3,"parent":1,"move":"c7c5","notation":"c5","seat":1,"comment":"","signs":[],"marks":[]}]}');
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
INSERT INTO "tables" VALUES('gAsYQZy9',1798704359133,10,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('t7oJRSz9',1798704370018,8,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('lqbhTMOK',1798704370133,6,'L3zOsnRxOE1z',313239,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('rb0WJVFK',1798704374732,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rb1wayuV',1798704374730,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rb3R9C1l',1798704374709,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rb4QpefB',1798704374711,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rb4WFhPe',1798704374749,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rb4nh369',1798704374751,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rb76rDLo',1798704374732,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rb8Qwcap',1798704374711,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rb93gT2h',1798704374734,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rb9TRV0J',1798704374710,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbA21sxm',1798704374702,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbAgj2XT',1798704374756,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbCk8Mdm',1798704374711,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbEMhxRA',1798704374703,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbEWfvBD',1798704374731,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbEaAkcF',1798704374710,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbEz0ZR4',1798704374735,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbFDLdjI',1798704374735,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbFNcc0b',1798704374693,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbFXxC5j',1798704374695,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbFaqk8T',1798704374702,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbGROIvn',1798704374703,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbGnHUuH',1798704374734,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbHG4678',1798704374734,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbHSDfEj',1798704374703,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbHUjF96',1798704374702,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbI3qJkX',1798704374750,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbI7qvqe',1798704374695,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbIAUXql',1798704374730,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbJJpR83',1798704374721,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbJPMr5a',1798704374694,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbK8Co9D',1798704374756,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbKFYHcH',1798704374710,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbKWxBCr',1798704374733,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbL3yQaU',1798704374702,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbLGQSUR',1798704374734,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbLXsRHB',1798704374694,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbM5Q9RL',1798704374721,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbMn5qBx',1798704374693,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbMuCQI6',1798704374756,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbMvhPjK',1798704374750,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbNsKOYD',1798704374701,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbOxQtIE',1798704374710,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbPC1DvH',1798704374701,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbQlCbrt',1798704374694,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbRmfN1j',1798704374720,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbRw4t4l',1798704374734,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbSGSkfX',1798704374720,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbSaYJxg',1798704374733,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbSe2a8I',1798704374692,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbSuMm5N',1798704374692,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbTPnBpt',1798704374709,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbTSUsVX',1798704374735,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbUM9eaV',1798704374708,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbWdl5Uq',1798704374703,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbWp0GJb',1798704374710,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbWtEckz',1798704374711,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbYPGQnu',1798704374703,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbZ8F0qI',1798704374735,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbaF8V6e',1798704374720,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbcg9LEx',1798704374709,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbcxIRm2',1798704374749,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbeHUyXc',1798704374735,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbeZ5d8C',1798704374722,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbefthau',1798704374721,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbeiqbaj',1798704374708,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbf53XEj',1798704374721,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbhLfr1S',1798704374693,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbhRfDmP',1798704374721,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbiPYhQz',1798704374720,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbioMzXj',1798704374708,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbivjqQY',1798704374733,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbixGxrf',1798704374722,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbjPdF3m',1798704374756,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbjUfSt2',1798704374730,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbjykPaY',1798704374731,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbkGYsuc',1798704374750,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbkwO4n9',1798704374693,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbnqG4dP',1798704374693,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbo0fvkG',1798704374730,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rboSzOwg',1798704374709,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbp0gAsf',1798704374710,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbp9h4A1',1798704374702,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbpObffi',1798704374732,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbpYcbf9',1798704374756,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbq2KjpQ',1798704374733,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbq57waY',1798704374757,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbrxH0yZ',1798704374732,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbsFFBA9',1798704374711,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbt1dn3C',1798704374709,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbtmOpyU',1798704374733,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbtp7uyW',1798704374694,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbuakt28',1798704374730,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbuiJEIc',1798704374694,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbwojtdz',1798704374750,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbwvWUM2',1798704374732,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbyHwdU5',1798704374750,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbyfi8P6',1798704374720,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbypltr6',1798704374733,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbzJkMmq',1798704374708,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('ajViEMuy',1798704383863,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('oSEuIyZ0',1798704385179,13,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('P4URzGl4',1798704385340,3,'bfrz19w8iErM',259226874,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('J5VFwA80',1798704385362,8,'ocG64MmLV9JF',604826970,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('e4pbake3',1798704385456,3,'ocG64MmLV9JF',626990,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('45YElTZW',1798704385469,3,'ocG64MmLV9JF',627003,NULL,'unlisted',NULL);
INSERT INTO "tables" VALUES('GRWjQYBj',1798704385556,1,NULL,86427090,NULL,'unlisted',NULL);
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
INSERT INTO "tokens" VALUES('55a5f5f814736a577cc3cac58610ba3c77db34e2a5ee79862068ceffefba5083','TJgAYU4Y7PRH','ZZB5O5GIiKCi',NULL,NULL,1798704358962,1000000000000000);
INSERT INTO "tokens" VALUES('86eb1544987aa6ec96d6b46d0e5128a25b3da5a3c70fa0a6d69562df0ed12d6c','60lGJenYxUDh','RLsEJy8MsB9e',NULL,NULL,1798704359106,1000000000000000);
INSERT INTO "tokens" VALUES('52f5cf47fc2741fea2569ac2e5b3ff93e484ac21fefe57ad6bc25005b3343842','x4q7rmYGQfZi','2V6ApUB7Dn9K',NULL,NULL,1798704369581,1000000000000000);
INSERT INTO "tokens" VALUES('9d6cf74e26a43d3a6f593255204d37e4f161aa85c5ec3e8f69855c22eb96b432','fYlUdZ2aKfFf','ocG64MmLV9JF',NULL,NULL,1798704369796,1000000000000000);
INSERT INTO "tokens" VALUES('9fa3a6c284182aaf25b4cc4774d603c0526f1ab7bbd32e65e1f6e9655046c463','ZgPaEYt1r90a','bfrz19w8iErM',NULL,NULL,1798704369904,1000000000000000);
INSERT INTO "tokens" VALUES('300e5e234d1c2e6e5fd5de9a84fa7ae973631646b154d0169bebc695abe9c410','ODRkimTZXz5p','L3zOsnRxOE1z',NULL,NULL,1798704369928,1000000000000000);
INSERT INTO "tokens" VALUES('72f5d720e317ceffd6cffd78fc87be60f191f6b51908774188115b31d92c1b4c','Y9V4I8Uf8v83','ocG64MmLV9JF','test','board:play,bot:play,challenge:read,challenge:write',1798704369949,1000000000000000);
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
INSERT INTO "tournaments" VALUES('kcuKvXJu','Winter Open',NULL,0,'2V6ApUB7Dn9K','{"format":"swiss","rounds":3,"minutes":null,"tiebreaks":["BH/C1","BH","SB","DE"],"keep_apart":false,"black_starts":false,"cycles":1,"any_order":false,"streaks":false,"reach":3,"best":3}','{"game":"chess","options":{},"clock":null,"rated":false,"over_the_board":true,"open_entry":true,"break_s":null,"first_move_s":null,"imported":false}','running',1,NULL,0,NULL,6,1798704382955,1798704383626,NULL,NULL);
INSERT INTO "tournaments" VALUES('kBOIs1zL','Winter Open',NULL,0,'2V6ApUB7Dn9K','{"format":"swiss","rounds":1,"minutes":null,"tiebreaks":["BH/C1","BH","SB","DE"],"keep_apart":false,"black_starts":false,"cycles":1,"any_order":false,"streaks":false,"reach":3,"best":3}','{"game":"chess","options":{},"clock":null,"rated":false,"over_the_board":false,"open_entry":true,"break_s":null,"first_move_s":1,"imported":false}','finished',1,NULL,0,NULL,4,1798704383743,1798704383863,1798704385022,NULL);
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
CREATE INDEX ix_archive_fingerprint ON archive (fingerprint) WHERE fingerprint IS NOT NULL;
CREATE INDEX ix_players_name_words ON players (name_words);
CREATE INDEX ix_memberships_player_id ON memberships (player_id);
CREATE INDEX ix_staff_log_player_id ON staff_log (player_id);
CREATE INDEX ix_staff_log_actor_id ON staff_log (actor_id);
CREATE INDEX ix_heard_unix_ms ON heard (unix_ms);
CREATE INDEX ix_archive_played ON archive (played_unix_ms, number, game, result, rated, imported);
CREATE INDEX ix_archive_players_number ON archive_players (number);
CREATE INDEX ix_archive_importers_number ON archive_importers (number);
CREATE INDEX ix_tournaments_group_id ON tournaments (group_id);
CREATE INDEX ix_tournaments_creator_id ON tournaments (creator_id);
CREATE INDEX ix_tournaments_running ON tournaments (id) WHERE status = 'running';
CREATE INDEX ix_entrants_player_id ON entrants (player_id);
CREATE UNIQUE INDEX ix_entrants_tournament ON entrants (tournament_id, player_id);
CREATE INDEX ix_pairings_first_id ON pairings (first_id);
CREATE INDEX ix_pairings_second_id ON pairings (second_id);
CREATE INDEX ix_pairings_record_id ON pairings (record_id);
CREATE INDEX ix_pairings_table_id ON pairings (table_id);
CREATE UNIQUE INDEX ix_pairings_tournament ON pairings (tournament_id, number);
CREATE INDEX ix_reviews_asker_id ON reviews (asker_id);
CREATE INDEX ix_reviews_rank ON reviews (rank, asked_unix_ms) WHERE rank IS NOT NULL;
CREATE INDEX ix_studies_owner_id ON studies (owner_id);
CREATE INDEX ix_studies_group_id ON studies (group_id);
CREATE INDEX ix_study_chapters_study_id ON study_chapters (study_id);
CREATE INDEX ix_study_chapters_table_id ON study_chapters (table_id);
CREATE INDEX ix_homework_group_id ON homework (group_id);
CREATE INDEX ix_homework_setter_id ON homework (setter_id);
CREATE INDEX ix_homework_games_table_id ON homework_games (table_id);
CREATE INDEX ix_puzzles_homework_id ON puzzles (homework_id);
CREATE INDEX ix_puzzles_fingerprint ON puzzles (fingerprint);
CREATE INDEX ix_puzzles_table_id ON puzzles (table_id);
CREATE INDEX ix_mistakes_player_id ON mistakes (player_id);
CREATE INDEX ix_puzzle_attempts_puzzle_id ON puzzle_attempts (puzzle_id);
CREATE INDEX ix_puzzles_rating ON puzzles (kind, game, rating);
COMMIT;
