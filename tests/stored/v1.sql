BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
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
INSERT INTO "archive" VALUES(1,'cShk0dUN',1798222811352,'chess','1',1,'3a6b10df53eb5d406dd20700',NULL,NULL,'{"id":"cShk0dUN","game":"chess","clock":{"initial_s":300,"increment_s":2},"rated":true,"seats":[{"id":"Vd0wqtNRuywn","name":"Ada","kind":"account"},{"id":"0uUcOGQTYYnB","name":"Zoë","kind":"account"}],"outcome":{"winner":1,"reason":"checkmate"},"plies":4,"date":"2026-12-25","event":null}');
INSERT INTO "archive" VALUES(2,'VRHW5lLr',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b269606d16da294f1d74a28d','Vd0wqtNRuywn','{"id":"VRHW5lLr","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 0","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(3,'4YHiVmZ3',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','cdd069b31a570c2ba6f4b088','Vd0wqtNRuywn','{"id":"4YHiVmZ3","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 1","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(4,'SZCJtKOM',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ccb0f679363912c2b99432fb','Vd0wqtNRuywn','{"id":"SZCJtKOM","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 2","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(5,'519BoluK',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9b129abc62ea357778c38810','Vd0wqtNRuywn','{"id":"519BoluK","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 3","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(6,'764FceMp',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6e70152064dbd24a96b79087','Vd0wqtNRuywn','{"id":"764FceMp","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 4","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(7,'5C88K8YU',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b3a84c08cf650f4f251d33a2','Vd0wqtNRuywn','{"id":"5C88K8YU","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 5","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(8,'iTWyx1ha',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4ec7275be2675fb5f4913187','Vd0wqtNRuywn','{"id":"iTWyx1ha","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 6","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(9,'OnSSARIx',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4dfc7c014d1987535a9cb431','Vd0wqtNRuywn','{"id":"OnSSARIx","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 7","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(10,'ZhGOby6S',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','dc12197949bd3b4d8fbaf21d','Vd0wqtNRuywn','{"id":"ZhGOby6S","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 8","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(11,'wsbphiri',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','c8f1917a476eb9367b3ff647','Vd0wqtNRuywn','{"id":"wsbphiri","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 9","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(12,'RVFkQZiA',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9be9f35177a495f336c1f106','Vd0wqtNRuywn','{"id":"RVFkQZiA","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 10","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(13,'OMo6GGoR',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6c2f1b54ad13a75f5b6d0515','Vd0wqtNRuywn','{"id":"OMo6GGoR","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 11","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(14,'KXaWwVRY',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','652198763d8a595140840b09','Vd0wqtNRuywn','{"id":"KXaWwVRY","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 12","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(15,'2kPbXGdV',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','737b67babaeb22bbdc193309','Vd0wqtNRuywn','{"id":"2kPbXGdV","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 13","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(16,'oFcQfvjC',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','04354bf982283e4839ab53fa','Vd0wqtNRuywn','{"id":"oFcQfvjC","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 14","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(17,'nrdE95vi',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7d7815738ac34afc5ed252a5','Vd0wqtNRuywn','{"id":"nrdE95vi","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 15","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(18,'Nh4llZ0C',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ab108f8cba3231f1a098a029','Vd0wqtNRuywn','{"id":"Nh4llZ0C","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 16","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(19,'wwDNc8pI',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','619504660bedb03a050e7684','Vd0wqtNRuywn','{"id":"wwDNc8pI","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 17","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(20,'IhBzXN35',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8f8e0a8cde205135c32758d8','Vd0wqtNRuywn','{"id":"IhBzXN35","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 18","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(21,'sEwPR1L4',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','20a443e7044fa71d1d295bbc','Vd0wqtNRuywn','{"id":"sEwPR1L4","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 19","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(22,'7yzuCyCU',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0535914ca7427c5f07a34231','Vd0wqtNRuywn','{"id":"7yzuCyCU","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 20","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(23,'MSu0Rhio',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','c39005e503ea29845e150cff','Vd0wqtNRuywn','{"id":"MSu0Rhio","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 21","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(24,'i6ApJrnI',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','49b828c711f3b06ffc364485','Vd0wqtNRuywn','{"id":"i6ApJrnI","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 22","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(25,'UdMGO5HD',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6a663f4b6a2048a1098af0c2','Vd0wqtNRuywn','{"id":"UdMGO5HD","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 23","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(26,'Tr2qomPy',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0a478a90081af297c1890468','Vd0wqtNRuywn','{"id":"Tr2qomPy","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 24","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(27,'9qUKjwJ0',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','edb0179d01f242dc52b024a5','Vd0wqtNRuywn','{"id":"9qUKjwJ0","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 25","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(28,'FgRMWEyT',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','3595d107eec093a0b54450b5','Vd0wqtNRuywn','{"id":"FgRMWEyT","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 26","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(29,'qO9wJyWQ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','1372573e8882eca75c52b2b2','Vd0wqtNRuywn','{"id":"qO9wJyWQ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 27","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(30,'D4LMQlRb',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7f8c5151e840c9b7e52b9fd0','Vd0wqtNRuywn','{"id":"D4LMQlRb","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 28","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(31,'ZEuj0OZb',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0ca68f79412556b956bacce1','Vd0wqtNRuywn','{"id":"ZEuj0OZb","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 29","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(32,'buAvJIHF',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ff3571a9584c6f9f246ac3b9','Vd0wqtNRuywn','{"id":"buAvJIHF","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 30","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(33,'Ct66Ne0T',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8ee8687e64c7d7acd6178bbf','Vd0wqtNRuywn','{"id":"Ct66Ne0T","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 31","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(34,'f2TXFX0v',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','bf6cffc1e22dbe08ab4deba9','Vd0wqtNRuywn','{"id":"f2TXFX0v","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 32","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(35,'efdOH5vw',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','86c6dfd019378465d183eeb3','Vd0wqtNRuywn','{"id":"efdOH5vw","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 33","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(36,'GLLr2pFE',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','d8e45d8b449ba7ade2e4d992','Vd0wqtNRuywn','{"id":"GLLr2pFE","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 34","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(37,'DB6aqLpY',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e07f5a3298487451c48ef5a0','Vd0wqtNRuywn','{"id":"DB6aqLpY","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 35","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(38,'URBriEjA',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','41b067325b9affd7badd0a28','Vd0wqtNRuywn','{"id":"URBriEjA","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 36","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(39,'on1UXTTG',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','474d186f52f5e572e8bf94ca','Vd0wqtNRuywn','{"id":"on1UXTTG","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 37","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(40,'LKSneeYr',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','1f10330934c388aee3745a5e','Vd0wqtNRuywn','{"id":"LKSneeYr","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 38","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(41,'0Xv9iioa',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a3c462607797962595845505','Vd0wqtNRuywn','{"id":"0Xv9iioa","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 39","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(42,'HZZSvwu0',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4b0e03686074736d88bab056','Vd0wqtNRuywn','{"id":"HZZSvwu0","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 40","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(43,'CxlaqyRS',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a1c8c0731af63e14fa483afc','Vd0wqtNRuywn','{"id":"CxlaqyRS","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 41","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(44,'9nvdaBtP',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','139035c2d077c69bc6927eb0','Vd0wqtNRuywn','{"id":"9nvdaBtP","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 42","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(45,'o8VOgrdL',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a120812228c07e5cff3a7148','Vd0wqtNRuywn','{"id":"o8VOgrdL","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 43","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(46,'0C0ph69c',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','88035af64cf8aa60de09e9fc','Vd0wqtNRuywn','{"id":"0C0ph69c","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 44","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(47,'CnxANY0Q',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','018933d3d56c619f5ea2b986','Vd0wqtNRuywn','{"id":"CnxANY0Q","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 45","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(48,'4urQaep5',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','96e3902e79bb439a87bfe285','Vd0wqtNRuywn','{"id":"4urQaep5","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 46","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(49,'Ujg4CBZW',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e323514cce6728e899538150','Vd0wqtNRuywn','{"id":"Ujg4CBZW","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 47","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(50,'B4kXyHXL',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','affcb375b34047164b554adb','Vd0wqtNRuywn','{"id":"B4kXyHXL","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 48","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(51,'bq0BUMBf',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f212ff3441f8595248d62217','Vd0wqtNRuywn','{"id":"bq0BUMBf","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 49","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(52,'QAZUYlfZ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4eddb743130c6fa12232732b','Vd0wqtNRuywn','{"id":"QAZUYlfZ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 50","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(53,'oZUQUSEo',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','38fe5447db0ccf6e9fd5ad6b','Vd0wqtNRuywn','{"id":"oZUQUSEo","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 51","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(54,'YJsEoJJ0',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0f5c6a634a05f457779673d3','Vd0wqtNRuywn','{"id":"YJsEoJJ0","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 52","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(55,'h7nLyDAl',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8c12c2c062659f85b45a5e69','Vd0wqtNRuywn','{"id":"h7nLyDAl","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 53","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(56,'JQ7Cz1ii',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f8ca8f02e10df3dac3b6e118','Vd0wqtNRuywn','{"id":"JQ7Cz1ii","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 54","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(57,'KIeKFMVQ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ace38476981343b159505ba9','Vd0wqtNRuywn','{"id":"KIeKFMVQ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 55","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(58,'oyg18ubt',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','d633582f6e0a7c1c81ed4d6d','Vd0wqtNRuywn','{"id":"oyg18ubt","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 56","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(59,'6ILJ2nDr',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','98a5a4bfcb5fe0f34f744017','Vd0wqtNRuywn','{"id":"6ILJ2nDr","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 57","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(60,'cyq4qoh1',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','afbf620bf94c4d8af8ecaf8f','Vd0wqtNRuywn','{"id":"cyq4qoh1","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 58","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(61,'vPMAVKgk',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','103c6cb47c122d18792e3f3f','Vd0wqtNRuywn','{"id":"vPMAVKgk","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 59","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(62,'z2YpIldG',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','2a8effe96844ca033d1f0ec1','Vd0wqtNRuywn','{"id":"z2YpIldG","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 60","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(63,'JvSP4Wot',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9c311fcd007a5acec96f1c81','Vd0wqtNRuywn','{"id":"JvSP4Wot","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 61","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(64,'pl63nTjf',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','15e7c9d4ba3bee2a929f614e','Vd0wqtNRuywn','{"id":"pl63nTjf","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 62","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(65,'avSqRKhI',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7471e4cebdac9ae2d21b1875','Vd0wqtNRuywn','{"id":"avSqRKhI","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 63","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(66,'WDvsn1UP',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ba247907de1d05e259f3a4ad','Vd0wqtNRuywn','{"id":"WDvsn1UP","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 64","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(67,'51XhKpwr',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e72e59955e43fbad41421b05','Vd0wqtNRuywn','{"id":"51XhKpwr","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 65","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(68,'wBRTgEG0',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','fb10f96ec8a9d8a18501a4cb','Vd0wqtNRuywn','{"id":"wBRTgEG0","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 66","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(69,'4AdYecri',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','76ecca07274538f12ed880bb','Vd0wqtNRuywn','{"id":"4AdYecri","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 67","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(70,'iKnqsw9A',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b121df32131ad931bd8c3eb1','Vd0wqtNRuywn','{"id":"iKnqsw9A","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 68","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(71,'EiUVNrQV',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7b64ace58795c724b33aa535','Vd0wqtNRuywn','{"id":"EiUVNrQV","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 69","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(72,'7lsskPER',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','67910f0855bb80c0a39a858a','Vd0wqtNRuywn','{"id":"7lsskPER","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 70","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(73,'SzzcS6ER',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','c7911e48beddb3781f1790ca','Vd0wqtNRuywn','{"id":"SzzcS6ER","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 71","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(74,'b2EUcjEE',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8acd52f586a72ca5736a2bce','Vd0wqtNRuywn','{"id":"b2EUcjEE","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 72","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(75,'uWO21j2T',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','24ea265a05dbb9bb01ba44fb','Vd0wqtNRuywn','{"id":"uWO21j2T","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 73","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(76,'9XZe5gpb',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','3c27461317ddaf6f21fc3084','Vd0wqtNRuywn','{"id":"9XZe5gpb","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 74","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(77,'tEcTuQjk',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','2d0ae7155a48a8cb9f0075f0','Vd0wqtNRuywn','{"id":"tEcTuQjk","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 75","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(78,'yXGfc81B',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e77d49273f2b9220661261f1','Vd0wqtNRuywn','{"id":"yXGfc81B","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 76","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(79,'24HLFtGp',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e4e42ff9d8e971a3ab9f14bf','Vd0wqtNRuywn','{"id":"24HLFtGp","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 77","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(80,'1ZfM95Qr',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f2d89a22c07d279d12427732','Vd0wqtNRuywn','{"id":"1ZfM95Qr","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 78","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(81,'urgv9ezv',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9688a2c9862064f03652ee5f','Vd0wqtNRuywn','{"id":"urgv9ezv","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 79","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(82,'7nZEZD6p',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6053611baa5d97e3cc73ed0e','Vd0wqtNRuywn','{"id":"7nZEZD6p","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 80","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(83,'hUkzafFX',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','fed6050b8f5ff19f3a0ce076','Vd0wqtNRuywn','{"id":"hUkzafFX","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 81","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(84,'2bKrHqgH',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','824218bcf998d38367df2160','Vd0wqtNRuywn','{"id":"2bKrHqgH","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 82","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(85,'2PniJq0G',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f0a8405e115b9979cbaca8dc','Vd0wqtNRuywn','{"id":"2PniJq0G","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 83","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(86,'dx9gVn3c',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','987a91aa380e145f39eb047e','Vd0wqtNRuywn','{"id":"dx9gVn3c","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 84","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(87,'uRXwZesQ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8e94147de28ab13cfa663b6a','Vd0wqtNRuywn','{"id":"uRXwZesQ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 85","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(88,'pxmHs4Z0',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a8c69c87744ac33bc959b4ef','Vd0wqtNRuywn','{"id":"pxmHs4Z0","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 86","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(89,'xdfLDkWy',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','88a41dddc416025aafa58f2b','Vd0wqtNRuywn','{"id":"xdfLDkWy","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 87","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(90,'zGc1yjA7',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0983f64d21739d34798373b9','Vd0wqtNRuywn','{"id":"zGc1yjA7","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 88","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(91,'0fDXoOeQ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8c9c4d10b01e271557c30d68','Vd0wqtNRuywn','{"id":"0fDXoOeQ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 89","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(92,'wJxzaC1I',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','409ce799dbb65da926a44db3','Vd0wqtNRuywn','{"id":"wJxzaC1I","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 90","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(93,'7HRX9tYM',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','391c3c48d9f7397c81bb8178','Vd0wqtNRuywn','{"id":"7HRX9tYM","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 91","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(94,'BtqdGDJ7',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','dbeef25f094e9d9dcf0c1610','Vd0wqtNRuywn','{"id":"BtqdGDJ7","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 92","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(95,'tJpUGRDS',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a671f42816d0a630e62456f9','Vd0wqtNRuywn','{"id":"tJpUGRDS","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 93","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(96,'UALHr3G6',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b01b2bde88446f8699f0f85d','Vd0wqtNRuywn','{"id":"UALHr3G6","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 94","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(97,'Ehq0TBAB',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','2a80930aefcd1ccdf6b5960f','Vd0wqtNRuywn','{"id":"Ehq0TBAB","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 95","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(98,'3KSV89LC',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ec11f120625538d91213adab','Vd0wqtNRuywn','{"id":"3KSV89LC","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 96","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(99,'dqoVnNrU',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7e2dd4dbff4310541224e748','Vd0wqtNRuywn','{"id":"dqoVnNrU","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 97","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(100,'lnfDMeXR',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','dbc7682bc68fa70645c99ace','Vd0wqtNRuywn','{"id":"lnfDMeXR","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 98","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(101,'Nm5uWSfj',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','03e42a2128936b9ae6051d7d','Vd0wqtNRuywn','{"id":"Nm5uWSfj","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 99","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(102,'jHiXrglS',1798222812103,'chess960','1',0,'3fbb2e95b78ba429d26d513f',NULL,NULL,'{"id":"jHiXrglS","game":"chess960","clock":{"days_per_move":3},"rated":false,"seats":[{"id":"Vd0wqtNRuywn","name":"Ada","kind":"account"},{"id":"0uUcOGQTYYnB","name":"Zoë","kind":"account"}],"outcome":{"winner":1,"reason":"resignation"},"plies":0,"date":"2026-12-25","event":null}');
CREATE TABLE archive_players (
	player VARCHAR NOT NULL, 
	played_unix_ms BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	PRIMARY KEY (player, played_unix_ms, number)
)
 WITHOUT ROWID

;
INSERT INTO "archive_players" VALUES('0uUcOGQTYYnB',1798222811352,1,1);
INSERT INTO "archive_players" VALUES('0uUcOGQTYYnB',1798222812103,102,1);
INSERT INTO "archive_players" VALUES('Vd0wqtNRuywn',1798222811352,1,0);
INSERT INTO "archive_players" VALUES('Vd0wqtNRuywn',1798222812103,102,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,2,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,3,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,4,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,5,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,6,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,7,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,8,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,9,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,10,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,11,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,12,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,13,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,14,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,15,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,16,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,17,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,18,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,19,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,20,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,21,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,22,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,23,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,24,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,25,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,26,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,27,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,28,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,29,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,30,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,31,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,32,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,33,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,34,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,35,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,36,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,37,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,38,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,39,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,40,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,41,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,42,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,43,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,44,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,45,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,46,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,47,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,48,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,49,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,50,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,51,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,52,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,53,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,54,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,55,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,56,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,57,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,58,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,59,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,60,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,61,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,62,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,63,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,64,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,65,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,66,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,67,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,68,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,69,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,70,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,71,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,72,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,73,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,74,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,75,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,76,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,77,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,78,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,79,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,80,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,81,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,82,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,83,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,84,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,85,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,86,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,87,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,88,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,89,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,90,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,91,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,92,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,93,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,94,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,95,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,96,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,97,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,98,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,99,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,100,1);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,101,1);
INSERT INTO "archive_players" VALUES('name:pupil 0',-100000000000000,2,0);
INSERT INTO "archive_players" VALUES('name:pupil 1',-100000000000000,3,0);
INSERT INTO "archive_players" VALUES('name:pupil 10',-100000000000000,12,0);
INSERT INTO "archive_players" VALUES('name:pupil 11',-100000000000000,13,0);
INSERT INTO "archive_players" VALUES('name:pupil 12',-100000000000000,14,0);
INSERT INTO "archive_players" VALUES('name:pupil 13',-100000000000000,15,0);
INSERT INTO "archive_players" VALUES('name:pupil 14',-100000000000000,16,0);
INSERT INTO "archive_players" VALUES('name:pupil 15',-100000000000000,17,0);
INSERT INTO "archive_players" VALUES('name:pupil 16',-100000000000000,18,0);
INSERT INTO "archive_players" VALUES('name:pupil 17',-100000000000000,19,0);
INSERT INTO "archive_players" VALUES('name:pupil 18',-100000000000000,20,0);
INSERT INTO "archive_players" VALUES('name:pupil 19',-100000000000000,21,0);
INSERT INTO "archive_players" VALUES('name:pupil 2',-100000000000000,4,0);
INSERT INTO "archive_players" VALUES('name:pupil 20',-100000000000000,22,0);
INSERT INTO "archive_players" VALUES('name:pupil 21',-100000000000000,23,0);
INSERT INTO "archive_players" VALUES('name:pupil 22',-100000000000000,24,0);
INSERT INTO "archive_players" VALUES('name:pupil 23',-100000000000000,25,0);
INSERT INTO "archive_players" VALUES('name:pupil 24',-100000000000000,26,0);
INSERT INTO "archive_players" VALUES('name:pupil 25',-100000000000000,27,0);
INSERT INTO "archive_players" VALUES('name:pupil 26',-100000000000000,28,0);
INSERT INTO "archive_players" VALUES('name:pupil 27',-100000000000000,29,0);
INSERT INTO "archive_players" VALUES('name:pupil 28',-100000000000000,30,0);
INSERT INTO "archive_players" VALUES('name:pupil 29',-100000000000000,31,0);
INSERT INTO "archive_players" VALUES('name:pupil 3',-100000000000000,5,0);
INSERT INTO "archive_players" VALUES('name:pupil 30',-100000000000000,32,0);
INSERT INTO "archive_players" VALUES('name:pupil 31',-100000000000000,33,0);
INSERT INTO "archive_players" VALUES('name:pupil 32',-100000000000000,34,0);
INSERT INTO "archive_players" VALUES('name:pupil 33',-100000000000000,35,0);
INSERT INTO "archive_players" VALUES('name:pupil 34',-100000000000000,36,0);
INSERT INTO "archive_players" VALUES('name:pupil 35',-100000000000000,37,0);
INSERT INTO "archive_players" VALUES('name:pupil 36',-100000000000000,38,0);
INSERT INTO "archive_players" VALUES('name:pupil 37',-100000000000000,39,0);
INSERT INTO "archive_players" VALUES('name:pupil 38',-100000000000000,40,0);
INSERT INTO "archive_players" VALUES('name:pupil 39',-100000000000000,41,0);
INSERT INTO "archive_players" VALUES('name:pupil 4',-100000000000000,6,0);
INSERT INTO "archive_players" VALUES('name:pupil 40',-100000000000000,42,0);
INSERT INTO "archive_players" VALUES('name:pupil 41',-100000000000000,43,0);
INSERT INTO "archive_players" VALUES('name:pupil 42',-100000000000000,44,0);
INSERT INTO "archive_players" VALUES('name:pupil 43',-100000000000000,45,0);
INSERT INTO "archive_players" VALUES('name:pupil 44',-100000000000000,46,0);
INSERT INTO "archive_players" VALUES('name:pupil 45',-100000000000000,47,0);
INSERT INTO "archive_players" VALUES('name:pupil 46',-100000000000000,48,0);
INSERT INTO "archive_players" VALUES('name:pupil 47',-100000000000000,49,0);
INSERT INTO "archive_players" VALUES('name:pupil 48',-100000000000000,50,0);
INSERT INTO "archive_players" VALUES('name:pupil 49',-100000000000000,51,0);
INSERT INTO "archive_players" VALUES('name:pupil 5',-100000000000000,7,0);
INSERT INTO "archive_players" VALUES('name:pupil 50',-100000000000000,52,0);
INSERT INTO "archive_players" VALUES('name:pupil 51',-100000000000000,53,0);
INSERT INTO "archive_players" VALUES('name:pupil 52',-100000000000000,54,0);
INSERT INTO "archive_players" VALUES('name:pupil 53',-100000000000000,55,0);
INSERT INTO "archive_players" VALUES('name:pupil 54',-100000000000000,56,0);
INSERT INTO "archive_players" VALUES('name:pupil 55',-100000000000000,57,0);
INSERT INTO "archive_players" VALUES('name:pupil 56',-100000000000000,58,0);
INSERT INTO "archive_players" VALUES('name:pupil 57',-100000000000000,59,0);
INSERT INTO "archive_players" VALUES('name:pupil 58',-100000000000000,60,0);
INSERT INTO "archive_players" VALUES('name:pupil 59',-100000000000000,61,0);
INSERT INTO "archive_players" VALUES('name:pupil 6',-100000000000000,8,0);
INSERT INTO "archive_players" VALUES('name:pupil 60',-100000000000000,62,0);
INSERT INTO "archive_players" VALUES('name:pupil 61',-100000000000000,63,0);
INSERT INTO "archive_players" VALUES('name:pupil 62',-100000000000000,64,0);
INSERT INTO "archive_players" VALUES('name:pupil 63',-100000000000000,65,0);
INSERT INTO "archive_players" VALUES('name:pupil 64',-100000000000000,66,0);
INSERT INTO "archive_players" VALUES('name:pupil 65',-100000000000000,67,0);
INSERT INTO "archive_players" VALUES('name:pupil 66',-100000000000000,68,0);
INSERT INTO "archive_players" VALUES('name:pupil 67',-100000000000000,69,0);
INSERT INTO "archive_players" VALUES('name:pupil 68',-100000000000000,70,0);
INSERT INTO "archive_players" VALUES('name:pupil 69',-100000000000000,71,0);
INSERT INTO "archive_players" VALUES('name:pupil 7',-100000000000000,9,0);
INSERT INTO "archive_players" VALUES('name:pupil 70',-100000000000000,72,0);
INSERT INTO "archive_players" VALUES('name:pupil 71',-100000000000000,73,0);
INSERT INTO "archive_players" VALUES('name:pupil 72',-100000000000000,74,0);
INSERT INTO "archive_players" VALUES('name:pupil 73',-100000000000000,75,0);
INSERT INTO "archive_players" VALUES('name:pupil 74',-100000000000000,76,0);
INSERT INTO "archive_players" VALUES('name:pupil 75',-100000000000000,77,0);
INSERT INTO "archive_players" VALUES('name:pupil 76',-100000000000000,78,0);
INSERT INTO "archive_players" VALUES('name:pupil 77',-100000000000000,79,0);
INSERT INTO "archive_players" VALUES('name:pupil 78',-100000000000000,80,0);
INSERT INTO "archive_players" VALUES('name:pupil 79',-100000000000000,81,0);
INSERT INTO "archive_players" VALUES('name:pupil 8',-100000000000000,10,0);
INSERT INTO "archive_players" VALUES('name:pupil 80',-100000000000000,82,0);
INSERT INTO "archive_players" VALUES('name:pupil 81',-100000000000000,83,0);
INSERT INTO "archive_players" VALUES('name:pupil 82',-100000000000000,84,0);
INSERT INTO "archive_players" VALUES('name:pupil 83',-100000000000000,85,0);
INSERT INTO "archive_players" VALUES('name:pupil 84',-100000000000000,86,0);
INSERT INTO "archive_players" VALUES('name:pupil 85',-100000000000000,87,0);
INSERT INTO "archive_players" VALUES('name:pupil 86',-100000000000000,88,0);
INSERT INTO "archive_players" VALUES('name:pupil 87',-100000000000000,89,0);
INSERT INTO "archive_players" VALUES('name:pupil 88',-100000000000000,90,0);
INSERT INTO "archive_players" VALUES('name:pupil 89',-100000000000000,91,0);
INSERT INTO "archive_players" VALUES('name:pupil 9',-100000000000000,11,0);
INSERT INTO "archive_players" VALUES('name:pupil 90',-100000000000000,92,0);
INSERT INTO "archive_players" VALUES('name:pupil 91',-100000000000000,93,0);
INSERT INTO "archive_players" VALUES('name:pupil 92',-100000000000000,94,0);
INSERT INTO "archive_players" VALUES('name:pupil 93',-100000000000000,95,0);
INSERT INTO "archive_players" VALUES('name:pupil 94',-100000000000000,96,0);
INSERT INTO "archive_players" VALUES('name:pupil 95',-100000000000000,97,0);
INSERT INTO "archive_players" VALUES('name:pupil 96',-100000000000000,98,0);
INSERT INTO "archive_players" VALUES('name:pupil 97',-100000000000000,99,0);
INSERT INTO "archive_players" VALUES('name:pupil 98',-100000000000000,100,0);
INSERT INTO "archive_players" VALUES('name:pupil 99',-100000000000000,101,0);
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
INSERT INTO "challenges" VALUES('DjO5Fe6M','Vd0wqtNRuywn','0uUcOGQTYYnB','{"id":"DjO5Fe6M","challenger":{"id":"Vd0wqtNRuywn","name":"Ada","kind":"account"},"opponent":{"id":"0uUcOGQTYYnB","name":"Zoë","kind":"account"},"terms":{"game":"chess","options":{},"clock":{"days_per_move":3},"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"seat":null,"drawn_seat":1,"rating":1500,"rating_range":null,"until_unix_ms":1799432411394,"status":"open","reason":null}','open',1000000000000000);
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
INSERT INTO "chat" VALUES('smipAkqS',1,'Vd0wqtNRuywn','players','good luck ♞');
CREATE TABLE club (
	id INTEGER NOT NULL, 
	settings TEXT NOT NULL, 
	last_notice BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "club" VALUES(1,'{"guests":true,"sign_up":true,"chat":true,"watching":true}',2);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	unix_ms BIGINT NOT NULL, 
	play_ms BIGINT NOT NULL, 
	paused_until_unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,1798222812177,1200,1798222810977);
CREATE TABLE log (
	table_id VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	at_ms BIGINT NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (table_id, seq), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "log" VALUES('cShk0dUN',1,376,'[{"terms":{"game":"chess","options":{},"clock":{"initial_s":300,"increment_s":2},"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":true,"paired":false,"house_rules":[]},"unix_ms":1798222811352,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"Vd0wqtNRuywn","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('cShk0dUN',3,380,'[{"seat":1,"player":{"id":"0uUcOGQTYYnB","name":"Zoë","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('cShk0dUN',4,385,'[{"seat":0,"move":"f3","sent":"f3","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('cShk0dUN',5,388,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('cShk0dUN',6,390,'[{"seat":0,"move":"g4","sent":"g4","clock_ms":301998,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('cShk0dUN',7,392,'[{"seat":1,"move":"Qh4#","sent":"Qh4#","clock_ms":301998,"lag_ms":0,"type":"moved"},{"winner":1,"reason":"checkmate","type":"ended"}]');
INSERT INTO "log" VALUES('smipAkqS',1,398,'[{"terms":{"game":"chess","options":{},"clock":{"initial_s":300,"increment_s":2},"takebacks":false,"invitation":"r85vunpMYzqg","pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811375,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"Vd0wqtNRuywn","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('smipAkqS',3,401,'[{"seat":1,"player":{"id":"PXQKtQZxGmnk","name":"Gus","kind":"guest"},"type":"joined"}]');
INSERT INTO "log" VALUES('smipAkqS',4,405,'[{"seat":0,"move":"e4","sent":"e4","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('smipAkqS',5,408,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('smipAkqS',6,410,'[{"seat":0,"move":"Nf3","sent":"Nf3","clock_ms":301998,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('0C0ph69c',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811977,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 44\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 44","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('0Xv9iioa',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811976,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 39\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 39","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('0fDXoOeQ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811985,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 89\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 89","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('1ZfM95Qr',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811983,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 78\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 78","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('24HLFtGp',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811983,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 77\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 77","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('2PniJq0G',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811983,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 83\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 83","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('2bKrHqgH',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811983,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 82\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 82","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('2kPbXGdV',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811972,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 13\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 13","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('3KSV89LC',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811986,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 96\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 96","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('4AdYecri',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811981,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 67\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 67","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('4YHiVmZ3',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811969,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 1\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 1","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('4urQaep5',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811977,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 46\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 46","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('519BoluK',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811970,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 3\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 3","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('51XhKpwr',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811980,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 65\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 65","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('5C88K8YU',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811970,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 5\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 5","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('6ILJ2nDr',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811979,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 57\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 57","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('764FceMp',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811970,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 4\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 4","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('7HRX9tYM',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811985,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 91\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 91","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('7lsskPER',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811981,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 70\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 70","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('7nZEZD6p',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811983,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 80\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 80","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('7yzuCyCU',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811973,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 20\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 20","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('9XZe5gpb',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811982,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 74\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 74","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('9nvdaBtP',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811977,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 42\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 42","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('9qUKjwJ0',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811974,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 25\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 25","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('B4kXyHXL',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811978,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 48\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 48","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('BtqdGDJ7',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811985,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 92\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 92","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('CnxANY0Q',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811977,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 45\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 45","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Ct66Ne0T',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811975,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 31\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 31","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('CxlaqyRS',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811976,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 41\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 41","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('D4LMQlRb',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811974,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 28\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 28","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('DB6aqLpY',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811975,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 35\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 35","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Ehq0TBAB',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811986,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 95\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 95","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('EiUVNrQV',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811981,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 69\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 69","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('FgRMWEyT',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811974,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 26\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 26","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('GLLr2pFE',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811975,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 34\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 34","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('HZZSvwu0',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811976,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 40\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 40","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('IhBzXN35',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811972,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 18\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 18","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('JQ7Cz1ii',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811979,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 54\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 54","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('JvSP4Wot',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811980,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 61\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 61","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('KIeKFMVQ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811979,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 55\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 55","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('KXaWwVRY',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811971,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 12\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 12","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('LKSneeYr',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811976,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 38\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 38","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('MSu0Rhio',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811973,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 21\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 21","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Nh4llZ0C',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811972,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 16\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 16","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Nm5uWSfj',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811986,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 99\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 99","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('OMo6GGoR',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811971,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 11\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 11","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('OnSSARIx',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811971,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 7\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 7","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('QAZUYlfZ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811978,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 50\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 50","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('RVFkQZiA',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811971,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 10\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 10","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('SZCJtKOM',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811969,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 2\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 2","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('SzzcS6ER',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811982,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 71\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 71","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Tr2qomPy',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811974,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 24\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 24","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('UALHr3G6',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811985,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 94\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 94","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('URBriEjA',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811976,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 36\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 36","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('UdMGO5HD',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811973,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 23\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 23","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Ujg4CBZW',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811977,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 47\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 47","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('VRHW5lLr',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811969,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 0\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 0","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('WDvsn1UP',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811980,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 64\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 64","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('YJsEoJJ0',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811978,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 52\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 52","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('ZEuj0OZb',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811974,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 29\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 29","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('ZhGOby6S',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811971,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 8\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 8","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('avSqRKhI',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811980,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 63\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 63","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('b2EUcjEE',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811982,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 72\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 72","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('bq0BUMBf',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811978,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 49\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 49","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('buAvJIHF',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811975,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 30\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 30","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('cyq4qoh1',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811979,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 58\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 58","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('dqoVnNrU',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811986,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 97\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 97","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('dx9gVn3c',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811984,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 84\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 84","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('efdOH5vw',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811975,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 33\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 33","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('f2TXFX0v',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811975,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 32\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 32","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('h7nLyDAl',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811978,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 53\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 53","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('hUkzafFX',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811983,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 81\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 81","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('i6ApJrnI',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811973,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 22\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 22","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('iKnqsw9A',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811981,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 68\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 68","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('iTWyx1ha',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811970,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 6\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 6","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('lnfDMeXR',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811986,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 98\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 98","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('nrdE95vi',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811972,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 15\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 15","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('o8VOgrdL',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811977,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 43\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 43","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('oFcQfvjC',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811972,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 14\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 14","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('oZUQUSEo',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811978,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 51\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 51","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('on1UXTTG',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811976,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 37\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 37","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('oyg18ubt',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811979,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 56\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 56","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('pl63nTjf',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811980,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 62\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 62","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('pxmHs4Z0',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811984,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 86\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 86","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('qO9wJyWQ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811974,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 27\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 27","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('sEwPR1L4',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811973,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 19\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 19","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('tEcTuQjk',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811982,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 75\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 75","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('tJpUGRDS',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811985,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 93\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 93","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('uRXwZesQ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811984,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 85\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 85","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('uWO21j2T',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811982,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 73\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 73","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('urgv9ezv',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811983,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 79\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 79","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('vPMAVKgk',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811979,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 59\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 59","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('wBRTgEG0',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811981,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 66\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 66","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('wJxzaC1I',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811985,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 90\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 90","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('wsbphiri',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811971,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 9\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 9","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('wwDNc8pI',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811972,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 17\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 17","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('xdfLDkWy',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811984,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 87\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 87","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('yXGfc81B',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811982,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 76\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 76","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('z2YpIldG',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811980,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 60\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 60","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('zGc1yjA7',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222811984,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 88\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 88","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Vd0wqtNRuywn","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('jHiXrglS',1,1126,'[{"terms":{"game":"chess960","options":{"number":518},"clock":{"days_per_move":3},"takebacks":true,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222812103,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"Vd0wqtNRuywn","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('jHiXrglS',3,1128,'[{"seat":1,"player":{"id":"0uUcOGQTYYnB","name":"Zoë","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('jHiXrglS',4,1133,'[{"seat":0,"move":"e4","sent":"e4","clock_ms":259200000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('jHiXrglS',5,1135,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":259200000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('jHiXrglS',6,1137,'[{"seat":0,"offer":"draw","type":"offered"}]');
INSERT INTO "log" VALUES('jHiXrglS',7,1139,'[{"seat":1,"offer":"draw","type":"declined"}]');
INSERT INTO "log" VALUES('jHiXrglS',8,1141,'[{"seat":0,"offer":"takeback","type":"offered"}]');
INSERT INTO "log" VALUES('jHiXrglS',9,1143,'[{"plies":2,"type":"took_back"}]');
INSERT INTO "log" VALUES('jHiXrglS',10,1145,'[{"seat":0,"reason":"resignation","type":"withdrew"},{"winner":1,"reason":"resignation","type":"ended"}]');
INSERT INTO "log" VALUES('jHiXrglS',12,1147,'[{"seat":1,"offer":"rematch","type":"offered"}]');
INSERT INTO "log" VALUES('FxInhmA6',1,1151,'[{"terms":{"game":"chess960","options":{"number":518},"clock":{"days_per_move":3},"takebacks":true,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222812128,"score":[1.0,0.0],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"0uUcOGQTYYnB","name":"Zoë","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"Vd0wqtNRuywn","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('jHiXrglS',13,1149,'[{"table_id":"FxInhmA6","type":"rematched"}]');
INSERT INTO "log" VALUES('Jxl7c9MT',1,1153,'[{"terms":{"game":"line","options":{"seats":3,"gravity":true},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222812130,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"Vd0wqtNRuywn","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('Jxl7c9MT',3,1155,'[{"seat":2,"player":{"id":"0uUcOGQTYYnB","name":"Zoë","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('Jxl7c9MT',4,1157,'[{"seat":1,"player":{"id":"PXQKtQZxGmnk","name":"Gus","kind":"guest"},"type":"joined"}]');
INSERT INTO "log" VALUES('Jxl7c9MT',5,1161,'[{"seat":0,"move":"1","sent":"1","clock_ms":null,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('Jxl7c9MT',6,1163,'[{"seat":1,"move":"2","sent":"2","clock_ms":null,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('Jxl7c9MT',7,1165,'[{"seat":2,"move":"3","sent":"3","clock_ms":null,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('Jxl7c9MT',8,1167,'[{"seat":2,"reason":"resignation","type":"withdrew"}]');
INSERT INTO "log" VALUES('HuIITFUn',1,1169,'[{"terms":{"game":"connect4","options":{},"clock":null,"takebacks":true,"invitation":null,"pass_and_play":false,"computer":2,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222812146,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"Vd0wqtNRuywn","name":"Ada","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"computer-1","name":"Computer, level 2","kind":"computer"},"type":"joined"}]');
INSERT INTO "log" VALUES('v80Okt2M',1,1172,'[{"terms":{"game":"gomoku","options":{},"clock":null,"takebacks":true,"invitation":null,"pass_and_play":true,"computer":null,"rated":false,"paired":false,"house_rules":[]},"unix_ms":1798222812148,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"Vd0wqtNRuywn","name":"Ada","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"Vd0wqtNRuywn","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('3BxqN8pA',1,1198,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":true,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":["no_abort"]},"unix_ms":1798222812174,"score":[],"vacancy":{"opener_id":"Vd0wqtNRuywn","life_ms":86400000,"reserved":[]},"type":"opened"}]');
CREATE TABLE notices (
	topic VARCHAR NOT NULL, 
	number BIGINT NOT NULL, 
	PRIMARY KEY (topic)
);
INSERT INTO "notices" VALUES('the settings',1);
INSERT INTO "notices" VALUES('access of DjRuv0BjkPmI',2);
CREATE TABLE players (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	name_key VARCHAR, 
	password_hash VARCHAR, 
	status VARCHAR NOT NULL, 
	organiser BOOLEAN NOT NULL, 
	created_unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (name_key)
);
INSERT INTO "players" VALUES('9zD9zDF4eG09','Organiser','account','organiser','$argon2id$v=19$m=19456,t=2,p=1$SNl5Cimgtns6Cl5ygFQJyg$ioOVSPkjNaKM0wXahh5ElTLVW/eW0IPcbe3saQsAvSk','active',1,1798222811223);
INSERT INTO "players" VALUES('Vd0wqtNRuywn','Ada','account','ada','$argon2id$v=19$m=19456,t=2,p=1$4aL1reScwmAwDUCOq4Aqog$Zo5EF/tHUyESfiEcPmZZ8GKKo/wicNYmCH9stiKuxBc','active',0,1798222811311);
INSERT INTO "players" VALUES('0uUcOGQTYYnB','Zoë','account','zoë','$argon2id$v=19$m=19456,t=2,p=1$v/Q9sQs3+y36Uf9H8Y5PUQ$wLFLRuFTVEIJalsjtIM6c64R2i2hqtv3dJumu1mzJEY','active',0,1798222811338);
INSERT INTO "players" VALUES('PXQKtQZxGmnk','Gus','guest',NULL,NULL,'active',0,1798222811343);
INSERT INTO "players" VALUES('DjRuv0BjkPmI','Mal','account','mal','$argon2id$v=19$m=19456,t=2,p=1$wtmhzOLMjwS4JlAg0y2w6g$/8rcFUbu4oE+XZMamd6pSm+fTV3Jlg8UT2566kmAV7Q','banned',0,1798222812092);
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
INSERT INTO "position_counts" VALUES(607627004033678434,'e4','0',100);
INSERT INTO "position_counts" VALUES(607627004033678434,'f3','1',1);
INSERT INTO "position_counts" VALUES(2258124853954938192,'e5','0',100);
INSERT INTO "position_counts" VALUES(2258164873837650952,'','0',100);
CREATE TABLE positions (
	"key" BIGINT NOT NULL, 
	played_unix_ms BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	move VARCHAR NOT NULL, 
	PRIMARY KEY ("key", played_unix_ms, number)
)
 WITHOUT ROWID

;
INSERT INTO "positions" VALUES(-9123140002715298458,1798222811352,1,'e5');
INSERT INTO "positions" VALUES(-9122885854517891884,1798222811352,1,'g4');
INSERT INTO "positions" VALUES(-2483751910003031798,1798222811352,1,'');
INSERT INTO "positions" VALUES(-2483744075755579911,1798222811352,1,'Qh4#');
INSERT INTO "positions" VALUES(607627004033678434,-100000000000000,2,'e4');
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
INSERT INTO "positions" VALUES(607627004033678434,1798222811352,1,'f3');
INSERT INTO "positions" VALUES(607627004033678434,1798222812103,102,'');
INSERT INTO "positions" VALUES(2258124853954938192,-100000000000000,2,'e5');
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
INSERT INTO "positions" VALUES(2258164873837650952,-100000000000000,2,'');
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
CREATE TABLE rating_changes (
	table_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	pool VARCHAR NOT NULL, 
	games INTEGER NOT NULL, 
	rating_before DOUBLE NOT NULL, 
	deviation_before DOUBLE NOT NULL, 
	rating_after DOUBLE NOT NULL, 
	unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (table_id, player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "rating_changes" VALUES('cShk0dUN','Vd0wqtNRuywn','chess-blitz',1,1500.0,350.0,1.33768910496966168463e+03,1798222811369);
INSERT INTO "rating_changes" VALUES('cShk0dUN','0uUcOGQTYYnB','chess-blitz',1,1500.0,350.0,1.66231089503033831536e+03,1798222811369);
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
INSERT INTO "ratings" VALUES('Vd0wqtNRuywn','chess-blitz',1.33768910496966168463e+03,290.318962015522,5.99996745595221259161e-02,1,1798222811369);
INSERT INTO "ratings" VALUES('0uUcOGQTYYnB','chess-blitz',1.66231089503033831536e+03,290.318962015522,5.99996745595221259161e-02,1,1798222811369);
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
INSERT INTO "seats" VALUES('Jxl7c9MT','0uUcOGQTYYnB','out',1798222812132);
INSERT INTO "seats" VALUES('FxInhmA6','0uUcOGQTYYnB','playing',1798222812128);
INSERT INTO "seats" VALUES('cShk0dUN','0uUcOGQTYYnB','won',1798222811357);
INSERT INTO "seats" VALUES('jHiXrglS','0uUcOGQTYYnB','won',1798222812106);
INSERT INTO "seats" VALUES('smipAkqS','PXQKtQZxGmnk','playing',1798222811378);
INSERT INTO "seats" VALUES('Jxl7c9MT','PXQKtQZxGmnk','playing',1798222812134);
INSERT INTO "seats" VALUES('cShk0dUN','Vd0wqtNRuywn','lost',1798222811353);
INSERT INTO "seats" VALUES('jHiXrglS','Vd0wqtNRuywn','lost',1798222812103);
INSERT INTO "seats" VALUES('smipAkqS','Vd0wqtNRuywn','playing',1798222811375);
INSERT INTO "seats" VALUES('FxInhmA6','Vd0wqtNRuywn','playing',1798222812128);
INSERT INTO "seats" VALUES('Jxl7c9MT','Vd0wqtNRuywn','playing',1798222812130);
INSERT INTO "seats" VALUES('HuIITFUn','Vd0wqtNRuywn','playing',1798222812146);
INSERT INTO "seats" VALUES('v80Okt2M','Vd0wqtNRuywn','playing',1798222812149);
CREATE TABLE setup_keys (
	sha256 VARCHAR NOT NULL, 
	PRIMARY KEY (sha256)
);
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
INSERT INTO "tables" VALUES('cShk0dUN',1798222811352,8,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('smipAkqS',1798222811375,6,'PXQKtQZxGmnk',301910,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('0C0ph69c',1798222811977,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('0Xv9iioa',1798222811976,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('0fDXoOeQ',1798222811985,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('1ZfM95Qr',1798222811983,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('24HLFtGp',1798222811983,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('2PniJq0G',1798222811983,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('2bKrHqgH',1798222811983,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('2kPbXGdV',1798222811972,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('3KSV89LC',1798222811986,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('4AdYecri',1798222811981,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('4YHiVmZ3',1798222811969,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('4urQaep5',1798222811977,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('519BoluK',1798222811970,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('51XhKpwr',1798222811980,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('5C88K8YU',1798222811970,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('6ILJ2nDr',1798222811979,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('764FceMp',1798222811970,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('7HRX9tYM',1798222811985,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('7lsskPER',1798222811981,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('7nZEZD6p',1798222811983,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('7yzuCyCU',1798222811973,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('9XZe5gpb',1798222811982,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('9nvdaBtP',1798222811977,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('9qUKjwJ0',1798222811974,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('B4kXyHXL',1798222811978,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('BtqdGDJ7',1798222811985,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('CnxANY0Q',1798222811977,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Ct66Ne0T',1798222811975,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('CxlaqyRS',1798222811976,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('D4LMQlRb',1798222811974,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('DB6aqLpY',1798222811975,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Ehq0TBAB',1798222811986,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('EiUVNrQV',1798222811981,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('FgRMWEyT',1798222811974,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('GLLr2pFE',1798222811975,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('HZZSvwu0',1798222811976,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('IhBzXN35',1798222811972,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('JQ7Cz1ii',1798222811979,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('JvSP4Wot',1798222811980,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('KIeKFMVQ',1798222811979,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('KXaWwVRY',1798222811971,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('LKSneeYr',1798222811976,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('MSu0Rhio',1798222811973,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Nh4llZ0C',1798222811972,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Nm5uWSfj',1798222811986,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('OMo6GGoR',1798222811971,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('OnSSARIx',1798222811971,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('QAZUYlfZ',1798222811978,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('RVFkQZiA',1798222811971,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('SZCJtKOM',1798222811969,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('SzzcS6ER',1798222811982,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Tr2qomPy',1798222811974,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('UALHr3G6',1798222811985,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('URBriEjA',1798222811976,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('UdMGO5HD',1798222811973,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Ujg4CBZW',1798222811977,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('VRHW5lLr',1798222811969,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('WDvsn1UP',1798222811980,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('YJsEoJJ0',1798222811978,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('ZEuj0OZb',1798222811974,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('ZhGOby6S',1798222811971,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('avSqRKhI',1798222811980,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('b2EUcjEE',1798222811982,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('bq0BUMBf',1798222811978,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('buAvJIHF',1798222811975,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('cyq4qoh1',1798222811979,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('dqoVnNrU',1798222811986,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('dx9gVn3c',1798222811984,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('efdOH5vw',1798222811975,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('f2TXFX0v',1798222811975,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('h7nLyDAl',1798222811978,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('hUkzafFX',1798222811983,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('i6ApJrnI',1798222811973,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('iKnqsw9A',1798222811981,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('iTWyx1ha',1798222811970,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('lnfDMeXR',1798222811986,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('nrdE95vi',1798222811972,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('o8VOgrdL',1798222811977,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('oFcQfvjC',1798222811972,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('oZUQUSEo',1798222811978,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('on1UXTTG',1798222811976,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('oyg18ubt',1798222811979,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('pl63nTjf',1798222811980,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('pxmHs4Z0',1798222811984,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('qO9wJyWQ',1798222811974,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('sEwPR1L4',1798222811973,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('tEcTuQjk',1798222811982,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('tJpUGRDS',1798222811985,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('uRXwZesQ',1798222811984,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('uWO21j2T',1798222811982,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('urgv9ezv',1798222811983,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('vPMAVKgk',1798222811979,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('wBRTgEG0',1798222811981,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('wJxzaC1I',1798222811985,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('wsbphiri',1798222811971,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('wwDNc8pI',1798222811972,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('xdfLDkWy',1798222811984,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('yXGfc81B',1798222811982,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('z2YpIldG',1798222811980,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('zGc1yjA7',1798222811984,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('jHiXrglS',1798222812103,13,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('FxInhmA6',1798222812128,3,'0uUcOGQTYYnB',259201151,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('Jxl7c9MT',1798222812130,8,'Vd0wqtNRuywn',604801165,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('HuIITFUn',1798222812146,3,'Vd0wqtNRuywn',601169,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('v80Okt2M',1798222812148,3,'Vd0wqtNRuywn',601172,NULL,'unlisted',NULL);
INSERT INTO "tables" VALUES('3BxqN8pA',1798222812174,1,NULL,86401198,NULL,'unlisted',NULL);
CREATE TABLE tokens (
	sha256 VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	label VARCHAR, 
	scopes VARCHAR, 
	created_unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (sha256), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tokens" VALUES('2eeca2ba431ebecd2d879f736160cacdfe2e75ca9e40485338f7afe9c431d8d2','JYFnlLgj6V0y','9zD9zDF4eG09',NULL,NULL,1798222811223);
INSERT INTO "tokens" VALUES('3853cbfd42165fcddb38b3601b97778c96fcbd05ede5875bb0b81714943905d3','cj6FPOOiJYk6','Vd0wqtNRuywn',NULL,NULL,1798222811311);
INSERT INTO "tokens" VALUES('9f0ebade7ff7fd1a6b7aadde380b0b81ebcfbaaac2686acb267101cff228ec8c','sDBalTYJcbM9','0uUcOGQTYYnB',NULL,NULL,1798222811338);
INSERT INTO "tokens" VALUES('c84f7237291bcd70a766ecc600652e44b14bc7a10b32d212c065db481cdc146b','yIxUT06AqRse','PXQKtQZxGmnk',NULL,NULL,1798222811343);
INSERT INTO "tokens" VALUES('e2cb0df7e09d815521d577fb53a6fbad469a1385e840aee8314828e879acafcb','4XqwAgBeq4Jb','Vd0wqtNRuywn','test','board:play,bot:play,challenge:read,challenge:write',1798222811346);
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
COMMIT;
