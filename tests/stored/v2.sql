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
INSERT INTO "archive" VALUES(1,'pzjy3olE',1798511646633,'chess','1',1,'3a6b10df53eb5d406dd20700',NULL,NULL,'{"id":"pzjy3olE","game":"chess","clock":{"initial_s":300,"increment_s":2},"rated":true,"seats":[{"id":"BzdYQirFdHVa","name":"Zoë","kind":"account"},{"id":"AroAvGVm6Vul","name":"Ada","kind":"account"}],"outcome":{"winner":1,"reason":"checkmate"},"plies":4,"date":"2026-12-29","event":null}');
INSERT INTO "archive" VALUES(2,'8Izn3vZ3',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b269606d16da294f1d74a28d','AroAvGVm6Vul','{"id":"8Izn3vZ3","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 0","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(3,'XvGMAZdy',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','cdd069b31a570c2ba6f4b088','AroAvGVm6Vul','{"id":"XvGMAZdy","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 1","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(4,'jYdAPxk8',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ccb0f679363912c2b99432fb','AroAvGVm6Vul','{"id":"jYdAPxk8","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 2","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(5,'Fcm7ha2g',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9b129abc62ea357778c38810','AroAvGVm6Vul','{"id":"Fcm7ha2g","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 3","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(6,'3O09PG1o',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6e70152064dbd24a96b79087','AroAvGVm6Vul','{"id":"3O09PG1o","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 4","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(7,'CdK9T5SN',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b3a84c08cf650f4f251d33a2','AroAvGVm6Vul','{"id":"CdK9T5SN","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 5","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(8,'F6fZMiIE',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4ec7275be2675fb5f4913187','AroAvGVm6Vul','{"id":"F6fZMiIE","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 6","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(9,'mYBmUqE1',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4dfc7c014d1987535a9cb431','AroAvGVm6Vul','{"id":"mYBmUqE1","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 7","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(10,'JieU8Unh',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','dc12197949bd3b4d8fbaf21d','AroAvGVm6Vul','{"id":"JieU8Unh","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 8","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(11,'JUunh3t3',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','c8f1917a476eb9367b3ff647','AroAvGVm6Vul','{"id":"JUunh3t3","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 9","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(12,'chdXuDk3',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9be9f35177a495f336c1f106','AroAvGVm6Vul','{"id":"chdXuDk3","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 10","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(13,'DUi6Knwv',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6c2f1b54ad13a75f5b6d0515','AroAvGVm6Vul','{"id":"DUi6Knwv","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 11","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(14,'orobMxzD',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','652198763d8a595140840b09','AroAvGVm6Vul','{"id":"orobMxzD","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 12","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(15,'EIKZ3oLB',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','737b67babaeb22bbdc193309','AroAvGVm6Vul','{"id":"EIKZ3oLB","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 13","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(16,'8UxdPnfr',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','04354bf982283e4839ab53fa','AroAvGVm6Vul','{"id":"8UxdPnfr","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 14","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(17,'MBTMbjDn',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7d7815738ac34afc5ed252a5','AroAvGVm6Vul','{"id":"MBTMbjDn","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 15","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(18,'XIlsdNxU',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ab108f8cba3231f1a098a029','AroAvGVm6Vul','{"id":"XIlsdNxU","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 16","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(19,'HjBOqx86',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','619504660bedb03a050e7684','AroAvGVm6Vul','{"id":"HjBOqx86","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 17","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(20,'olTZIBns',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8f8e0a8cde205135c32758d8','AroAvGVm6Vul','{"id":"olTZIBns","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 18","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(21,'0OEYH9iS',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','20a443e7044fa71d1d295bbc','AroAvGVm6Vul','{"id":"0OEYH9iS","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 19","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(22,'TZy7IUTM',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0535914ca7427c5f07a34231','AroAvGVm6Vul','{"id":"TZy7IUTM","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 20","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(23,'CMyB32J3',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','c39005e503ea29845e150cff','AroAvGVm6Vul','{"id":"CMyB32J3","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 21","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(24,'MDuwQgjE',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','49b828c711f3b06ffc364485','AroAvGVm6Vul','{"id":"MDuwQgjE","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 22","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(25,'pvVMUw2c',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6a663f4b6a2048a1098af0c2','AroAvGVm6Vul','{"id":"pvVMUw2c","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 23","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(26,'DXSYChpt',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0a478a90081af297c1890468','AroAvGVm6Vul','{"id":"DXSYChpt","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 24","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(27,'wESkQAA7',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','edb0179d01f242dc52b024a5','AroAvGVm6Vul','{"id":"wESkQAA7","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 25","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(28,'flnCIOOl',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','3595d107eec093a0b54450b5','AroAvGVm6Vul','{"id":"flnCIOOl","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 26","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(29,'f9Q1FPdo',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','1372573e8882eca75c52b2b2','AroAvGVm6Vul','{"id":"f9Q1FPdo","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 27","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(30,'hYowuTs1',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7f8c5151e840c9b7e52b9fd0','AroAvGVm6Vul','{"id":"hYowuTs1","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 28","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(31,'hS5NUL4d',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0ca68f79412556b956bacce1','AroAvGVm6Vul','{"id":"hS5NUL4d","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 29","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(32,'VqfoHVAW',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ff3571a9584c6f9f246ac3b9','AroAvGVm6Vul','{"id":"VqfoHVAW","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 30","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(33,'Lvi7WUoZ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8ee8687e64c7d7acd6178bbf','AroAvGVm6Vul','{"id":"Lvi7WUoZ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 31","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(34,'MwULMXSc',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','bf6cffc1e22dbe08ab4deba9','AroAvGVm6Vul','{"id":"MwULMXSc","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 32","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(35,'ykbCqM2I',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','86c6dfd019378465d183eeb3','AroAvGVm6Vul','{"id":"ykbCqM2I","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 33","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(36,'D85UoPNP',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','d8e45d8b449ba7ade2e4d992','AroAvGVm6Vul','{"id":"D85UoPNP","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 34","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(37,'Ck6CS8b4',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e07f5a3298487451c48ef5a0','AroAvGVm6Vul','{"id":"Ck6CS8b4","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 35","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(38,'TRgNdjFb',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','41b067325b9affd7badd0a28','AroAvGVm6Vul','{"id":"TRgNdjFb","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 36","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(39,'bwQ47qaM',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','474d186f52f5e572e8bf94ca','AroAvGVm6Vul','{"id":"bwQ47qaM","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 37","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(40,'DZxZcPJm',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','1f10330934c388aee3745a5e','AroAvGVm6Vul','{"id":"DZxZcPJm","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 38","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(41,'oVTFMmcz',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a3c462607797962595845505','AroAvGVm6Vul','{"id":"oVTFMmcz","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 39","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(42,'zT7yu20v',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4b0e03686074736d88bab056','AroAvGVm6Vul','{"id":"zT7yu20v","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 40","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(43,'YYunDuYY',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a1c8c0731af63e14fa483afc','AroAvGVm6Vul','{"id":"YYunDuYY","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 41","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(44,'qrKNZ8rE',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','139035c2d077c69bc6927eb0','AroAvGVm6Vul','{"id":"qrKNZ8rE","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 42","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(45,'fQuulpiL',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a120812228c07e5cff3a7148','AroAvGVm6Vul','{"id":"fQuulpiL","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 43","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(46,'JSuU9WoJ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','88035af64cf8aa60de09e9fc','AroAvGVm6Vul','{"id":"JSuU9WoJ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 44","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(47,'XayDfCH5',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','018933d3d56c619f5ea2b986','AroAvGVm6Vul','{"id":"XayDfCH5","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 45","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(48,'RoaNXJ7T',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','96e3902e79bb439a87bfe285','AroAvGVm6Vul','{"id":"RoaNXJ7T","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 46","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(49,'gDBUpnQ8',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e323514cce6728e899538150','AroAvGVm6Vul','{"id":"gDBUpnQ8","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 47","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(50,'2MsOEuCn',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','affcb375b34047164b554adb','AroAvGVm6Vul','{"id":"2MsOEuCn","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 48","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(51,'pKXPEkQm',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f212ff3441f8595248d62217','AroAvGVm6Vul','{"id":"pKXPEkQm","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 49","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(52,'73hjYtAM',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4eddb743130c6fa12232732b','AroAvGVm6Vul','{"id":"73hjYtAM","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 50","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(53,'9YNszm7J',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','38fe5447db0ccf6e9fd5ad6b','AroAvGVm6Vul','{"id":"9YNszm7J","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 51","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(54,'SCDa175r',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0f5c6a634a05f457779673d3','AroAvGVm6Vul','{"id":"SCDa175r","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 52","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(55,'pPeoMt1b',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8c12c2c062659f85b45a5e69','AroAvGVm6Vul','{"id":"pPeoMt1b","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 53","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(56,'ayOh2hFq',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f8ca8f02e10df3dac3b6e118','AroAvGVm6Vul','{"id":"ayOh2hFq","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 54","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(57,'XQnwFrsa',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ace38476981343b159505ba9','AroAvGVm6Vul','{"id":"XQnwFrsa","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 55","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(58,'vGGfAS3D',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','d633582f6e0a7c1c81ed4d6d','AroAvGVm6Vul','{"id":"vGGfAS3D","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 56","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(59,'NSfrN8nz',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','98a5a4bfcb5fe0f34f744017','AroAvGVm6Vul','{"id":"NSfrN8nz","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 57","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(60,'7hDD2XoO',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','afbf620bf94c4d8af8ecaf8f','AroAvGVm6Vul','{"id":"7hDD2XoO","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 58","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(61,'0fAJGQKI',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','103c6cb47c122d18792e3f3f','AroAvGVm6Vul','{"id":"0fAJGQKI","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 59","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(62,'vVQLHjfx',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','2a8effe96844ca033d1f0ec1','AroAvGVm6Vul','{"id":"vVQLHjfx","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 60","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(63,'dQciohfU',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9c311fcd007a5acec96f1c81','AroAvGVm6Vul','{"id":"dQciohfU","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 61","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(64,'V6dmExEi',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','15e7c9d4ba3bee2a929f614e','AroAvGVm6Vul','{"id":"V6dmExEi","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 62","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(65,'ZOzGM9FU',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7471e4cebdac9ae2d21b1875','AroAvGVm6Vul','{"id":"ZOzGM9FU","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 63","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(66,'MYk3LSKD',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ba247907de1d05e259f3a4ad','AroAvGVm6Vul','{"id":"MYk3LSKD","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 64","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(67,'1mbBzkoJ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e72e59955e43fbad41421b05','AroAvGVm6Vul','{"id":"1mbBzkoJ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 65","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(68,'kxQ1j2hT',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','fb10f96ec8a9d8a18501a4cb','AroAvGVm6Vul','{"id":"kxQ1j2hT","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 66","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(69,'ZrQoJS43',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','76ecca07274538f12ed880bb','AroAvGVm6Vul','{"id":"ZrQoJS43","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 67","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(70,'jO9eKhYo',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b121df32131ad931bd8c3eb1','AroAvGVm6Vul','{"id":"jO9eKhYo","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 68","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(71,'3DqINBoG',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7b64ace58795c724b33aa535','AroAvGVm6Vul','{"id":"3DqINBoG","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 69","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(72,'78LSAAEO',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','67910f0855bb80c0a39a858a','AroAvGVm6Vul','{"id":"78LSAAEO","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 70","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(73,'vSs3sWve',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','c7911e48beddb3781f1790ca','AroAvGVm6Vul','{"id":"vSs3sWve","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 71","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(74,'9Wce8gdI',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8acd52f586a72ca5736a2bce','AroAvGVm6Vul','{"id":"9Wce8gdI","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 72","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(75,'WgPdKeIQ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','24ea265a05dbb9bb01ba44fb','AroAvGVm6Vul','{"id":"WgPdKeIQ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 73","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(76,'6Uqi6H7b',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','3c27461317ddaf6f21fc3084','AroAvGVm6Vul','{"id":"6Uqi6H7b","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 74","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(77,'vLhRfGmB',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','2d0ae7155a48a8cb9f0075f0','AroAvGVm6Vul','{"id":"vLhRfGmB","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 75","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(78,'wk0mBBFe',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e77d49273f2b9220661261f1','AroAvGVm6Vul','{"id":"wk0mBBFe","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 76","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(79,'Qz9iEq0A',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e4e42ff9d8e971a3ab9f14bf','AroAvGVm6Vul','{"id":"Qz9iEq0A","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 77","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(80,'tYxWC2mH',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f2d89a22c07d279d12427732','AroAvGVm6Vul','{"id":"tYxWC2mH","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 78","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(81,'HbirCQXV',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9688a2c9862064f03652ee5f','AroAvGVm6Vul','{"id":"HbirCQXV","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 79","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(82,'HIkBN20s',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6053611baa5d97e3cc73ed0e','AroAvGVm6Vul','{"id":"HIkBN20s","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 80","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(83,'cwOZtMQ3',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','fed6050b8f5ff19f3a0ce076','AroAvGVm6Vul','{"id":"cwOZtMQ3","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 81","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(84,'PhPPggvq',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','824218bcf998d38367df2160','AroAvGVm6Vul','{"id":"PhPPggvq","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 82","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(85,'35arhPys',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f0a8405e115b9979cbaca8dc','AroAvGVm6Vul','{"id":"35arhPys","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 83","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(86,'HqXGyKBZ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','987a91aa380e145f39eb047e','AroAvGVm6Vul','{"id":"HqXGyKBZ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 84","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(87,'LSJAASlS',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8e94147de28ab13cfa663b6a','AroAvGVm6Vul','{"id":"LSJAASlS","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 85","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(88,'fHD9WqLn',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a8c69c87744ac33bc959b4ef','AroAvGVm6Vul','{"id":"fHD9WqLn","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 86","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(89,'iPPtr7jY',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','88a41dddc416025aafa58f2b','AroAvGVm6Vul','{"id":"iPPtr7jY","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 87","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(90,'yzSQiifY',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0983f64d21739d34798373b9','AroAvGVm6Vul','{"id":"yzSQiifY","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 88","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(91,'12ts4G2A',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8c9c4d10b01e271557c30d68','AroAvGVm6Vul','{"id":"12ts4G2A","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 89","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(92,'NI2rhJna',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','409ce799dbb65da926a44db3','AroAvGVm6Vul','{"id":"NI2rhJna","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 90","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(93,'CEL00ERc',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','391c3c48d9f7397c81bb8178','AroAvGVm6Vul','{"id":"CEL00ERc","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 91","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(94,'gmIUveCW',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','dbeef25f094e9d9dcf0c1610','AroAvGVm6Vul','{"id":"gmIUveCW","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 92","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(95,'hX6nQQqh',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a671f42816d0a630e62456f9','AroAvGVm6Vul','{"id":"hX6nQQqh","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 93","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(96,'t6qx81AF',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b01b2bde88446f8699f0f85d','AroAvGVm6Vul','{"id":"t6qx81AF","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 94","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(97,'kQSvPPT4',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','2a80930aefcd1ccdf6b5960f','AroAvGVm6Vul','{"id":"kQSvPPT4","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 95","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(98,'2mvof2Q0',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ec11f120625538d91213adab','AroAvGVm6Vul','{"id":"2mvof2Q0","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 96","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(99,'GEURTafz',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7e2dd4dbff4310541224e748','AroAvGVm6Vul','{"id":"GEURTafz","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 97","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(100,'vppqwWeh',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','dbc7682bc68fa70645c99ace','AroAvGVm6Vul','{"id":"vppqwWeh","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 98","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(101,'lVNWH2T1',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','03e42a2128936b9ae6051d7d','AroAvGVm6Vul','{"id":"lVNWH2T1","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 99","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(102,'nw3lkaw4',1798511647563,'chess960','1',0,'3fbb2e95b78ba429d26d513f',NULL,NULL,'{"id":"nw3lkaw4","game":"chess960","clock":{"days_per_move":3},"rated":false,"seats":[{"id":"AroAvGVm6Vul","name":"Ada","kind":"account"},{"id":"BzdYQirFdHVa","name":"Zoë","kind":"account"}],"outcome":{"winner":1,"reason":"resignation"},"plies":0,"date":"2026-12-29","event":null}');
CREATE TABLE archive_importers (
	importer_id VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	PRIMARY KEY (importer_id, table_id), 
	FOREIGN KEY(importer_id) REFERENCES players (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
)
 WITHOUT ROWID

;
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','0OEYH9iS');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','0fAJGQKI');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','12ts4G2A');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','1mbBzkoJ');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','2MsOEuCn');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','2mvof2Q0');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','35arhPys');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','3DqINBoG');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','3O09PG1o');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','6Uqi6H7b');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','73hjYtAM');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','78LSAAEO');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','7hDD2XoO');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','8Izn3vZ3');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','8UxdPnfr');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','9Wce8gdI');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','9YNszm7J');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','CEL00ERc');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','CMyB32J3');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','CdK9T5SN');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','Ck6CS8b4');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','D85UoPNP');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','DUi6Knwv');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','DXSYChpt');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','DZxZcPJm');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','EIKZ3oLB');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','F6fZMiIE');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','Fcm7ha2g');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','GEURTafz');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','HIkBN20s');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','HbirCQXV');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','HjBOqx86');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','HqXGyKBZ');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','JSuU9WoJ');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','JUunh3t3');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','JieU8Unh');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','LSJAASlS');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','Lvi7WUoZ');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','MBTMbjDn');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','MDuwQgjE');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','MYk3LSKD');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','MwULMXSc');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','NI2rhJna');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','NSfrN8nz');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','PhPPggvq');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','Qz9iEq0A');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','RoaNXJ7T');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','SCDa175r');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','TRgNdjFb');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','TZy7IUTM');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','V6dmExEi');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','VqfoHVAW');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','WgPdKeIQ');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','XIlsdNxU');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','XQnwFrsa');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','XayDfCH5');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','XvGMAZdy');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','YYunDuYY');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','ZOzGM9FU');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','ZrQoJS43');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','ayOh2hFq');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','bwQ47qaM');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','chdXuDk3');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','cwOZtMQ3');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','dQciohfU');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','f9Q1FPdo');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','fHD9WqLn');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','fQuulpiL');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','flnCIOOl');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','gDBUpnQ8');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','gmIUveCW');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','hS5NUL4d');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','hX6nQQqh');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','hYowuTs1');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','iPPtr7jY');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','jO9eKhYo');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','jYdAPxk8');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','kQSvPPT4');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','kxQ1j2hT');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','lVNWH2T1');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','mYBmUqE1');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','oVTFMmcz');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','olTZIBns');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','orobMxzD');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','pKXPEkQm');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','pPeoMt1b');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','pvVMUw2c');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','qrKNZ8rE');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','t6qx81AF');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','tYxWC2mH');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','vGGfAS3D');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','vLhRfGmB');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','vSs3sWve');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','vVQLHjfx');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','vppqwWeh');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','wESkQAA7');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','wk0mBBFe');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','ykbCqM2I');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','yzSQiifY');
INSERT INTO "archive_importers" VALUES('AroAvGVm6Vul','zT7yu20v');
CREATE TABLE archive_names (
	player VARCHAR NOT NULL, 
	words VARCHAR NOT NULL, 
	loose_words VARCHAR NOT NULL, 
	PRIMARY KEY (player, words)
)
 WITHOUT ROWID

;
INSERT INTO "archive_names" VALUES('AroAvGVm6Vul',' ada ',' ada ');
INSERT INTO "archive_names" VALUES('BzdYQirFdHVa',' zoe ',' zoe ');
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
CREATE TABLE archive_players (
	player VARCHAR NOT NULL, 
	played_unix_ms BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	PRIMARY KEY (player, played_unix_ms, number, seat)
)
 WITHOUT ROWID

;
INSERT INTO "archive_players" VALUES('AroAvGVm6Vul',1798511646633,1,1);
INSERT INTO "archive_players" VALUES('BzdYQirFdHVa',1798511646633,1,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,2,1);
INSERT INTO "archive_players" VALUES('name:pupil 0',-100000000000000,2,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,3,1);
INSERT INTO "archive_players" VALUES('name:pupil 1',-100000000000000,3,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,4,1);
INSERT INTO "archive_players" VALUES('name:pupil 2',-100000000000000,4,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,5,1);
INSERT INTO "archive_players" VALUES('name:pupil 3',-100000000000000,5,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,6,1);
INSERT INTO "archive_players" VALUES('name:pupil 4',-100000000000000,6,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,7,1);
INSERT INTO "archive_players" VALUES('name:pupil 5',-100000000000000,7,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,8,1);
INSERT INTO "archive_players" VALUES('name:pupil 6',-100000000000000,8,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,9,1);
INSERT INTO "archive_players" VALUES('name:pupil 7',-100000000000000,9,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,10,1);
INSERT INTO "archive_players" VALUES('name:pupil 8',-100000000000000,10,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,11,1);
INSERT INTO "archive_players" VALUES('name:pupil 9',-100000000000000,11,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,12,1);
INSERT INTO "archive_players" VALUES('name:pupil 10',-100000000000000,12,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,13,1);
INSERT INTO "archive_players" VALUES('name:pupil 11',-100000000000000,13,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,14,1);
INSERT INTO "archive_players" VALUES('name:pupil 12',-100000000000000,14,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,15,1);
INSERT INTO "archive_players" VALUES('name:pupil 13',-100000000000000,15,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,16,1);
INSERT INTO "archive_players" VALUES('name:pupil 14',-100000000000000,16,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,17,1);
INSERT INTO "archive_players" VALUES('name:pupil 15',-100000000000000,17,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,18,1);
INSERT INTO "archive_players" VALUES('name:pupil 16',-100000000000000,18,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,19,1);
INSERT INTO "archive_players" VALUES('name:pupil 17',-100000000000000,19,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,20,1);
INSERT INTO "archive_players" VALUES('name:pupil 18',-100000000000000,20,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,21,1);
INSERT INTO "archive_players" VALUES('name:pupil 19',-100000000000000,21,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,22,1);
INSERT INTO "archive_players" VALUES('name:pupil 20',-100000000000000,22,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,23,1);
INSERT INTO "archive_players" VALUES('name:pupil 21',-100000000000000,23,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,24,1);
INSERT INTO "archive_players" VALUES('name:pupil 22',-100000000000000,24,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,25,1);
INSERT INTO "archive_players" VALUES('name:pupil 23',-100000000000000,25,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,26,1);
INSERT INTO "archive_players" VALUES('name:pupil 24',-100000000000000,26,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,27,1);
INSERT INTO "archive_players" VALUES('name:pupil 25',-100000000000000,27,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,28,1);
INSERT INTO "archive_players" VALUES('name:pupil 26',-100000000000000,28,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,29,1);
INSERT INTO "archive_players" VALUES('name:pupil 27',-100000000000000,29,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,30,1);
INSERT INTO "archive_players" VALUES('name:pupil 28',-100000000000000,30,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,31,1);
INSERT INTO "archive_players" VALUES('name:pupil 29',-100000000000000,31,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,32,1);
INSERT INTO "archive_players" VALUES('name:pupil 30',-100000000000000,32,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,33,1);
INSERT INTO "archive_players" VALUES('name:pupil 31',-100000000000000,33,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,34,1);
INSERT INTO "archive_players" VALUES('name:pupil 32',-100000000000000,34,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,35,1);
INSERT INTO "archive_players" VALUES('name:pupil 33',-100000000000000,35,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,36,1);
INSERT INTO "archive_players" VALUES('name:pupil 34',-100000000000000,36,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,37,1);
INSERT INTO "archive_players" VALUES('name:pupil 35',-100000000000000,37,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,38,1);
INSERT INTO "archive_players" VALUES('name:pupil 36',-100000000000000,38,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,39,1);
INSERT INTO "archive_players" VALUES('name:pupil 37',-100000000000000,39,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,40,1);
INSERT INTO "archive_players" VALUES('name:pupil 38',-100000000000000,40,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,41,1);
INSERT INTO "archive_players" VALUES('name:pupil 39',-100000000000000,41,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,42,1);
INSERT INTO "archive_players" VALUES('name:pupil 40',-100000000000000,42,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,43,1);
INSERT INTO "archive_players" VALUES('name:pupil 41',-100000000000000,43,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,44,1);
INSERT INTO "archive_players" VALUES('name:pupil 42',-100000000000000,44,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,45,1);
INSERT INTO "archive_players" VALUES('name:pupil 43',-100000000000000,45,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,46,1);
INSERT INTO "archive_players" VALUES('name:pupil 44',-100000000000000,46,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,47,1);
INSERT INTO "archive_players" VALUES('name:pupil 45',-100000000000000,47,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,48,1);
INSERT INTO "archive_players" VALUES('name:pupil 46',-100000000000000,48,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,49,1);
INSERT INTO "archive_players" VALUES('name:pupil 47',-100000000000000,49,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,50,1);
INSERT INTO "archive_players" VALUES('name:pupil 48',-100000000000000,50,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,51,1);
INSERT INTO "archive_players" VALUES('name:pupil 49',-100000000000000,51,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,52,1);
INSERT INTO "archive_players" VALUES('name:pupil 50',-100000000000000,52,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,53,1);
INSERT INTO "archive_players" VALUES('name:pupil 51',-100000000000000,53,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,54,1);
INSERT INTO "archive_players" VALUES('name:pupil 52',-100000000000000,54,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,55,1);
INSERT INTO "archive_players" VALUES('name:pupil 53',-100000000000000,55,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,56,1);
INSERT INTO "archive_players" VALUES('name:pupil 54',-100000000000000,56,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,57,1);
INSERT INTO "archive_players" VALUES('name:pupil 55',-100000000000000,57,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,58,1);
INSERT INTO "archive_players" VALUES('name:pupil 56',-100000000000000,58,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,59,1);
INSERT INTO "archive_players" VALUES('name:pupil 57',-100000000000000,59,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,60,1);
INSERT INTO "archive_players" VALUES('name:pupil 58',-100000000000000,60,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,61,1);
INSERT INTO "archive_players" VALUES('name:pupil 59',-100000000000000,61,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,62,1);
INSERT INTO "archive_players" VALUES('name:pupil 60',-100000000000000,62,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,63,1);
INSERT INTO "archive_players" VALUES('name:pupil 61',-100000000000000,63,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,64,1);
INSERT INTO "archive_players" VALUES('name:pupil 62',-100000000000000,64,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,65,1);
INSERT INTO "archive_players" VALUES('name:pupil 63',-100000000000000,65,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,66,1);
INSERT INTO "archive_players" VALUES('name:pupil 64',-100000000000000,66,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,67,1);
INSERT INTO "archive_players" VALUES('name:pupil 65',-100000000000000,67,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,68,1);
INSERT INTO "archive_players" VALUES('name:pupil 66',-100000000000000,68,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,69,1);
INSERT INTO "archive_players" VALUES('name:pupil 67',-100000000000000,69,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,70,1);
INSERT INTO "archive_players" VALUES('name:pupil 68',-100000000000000,70,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,71,1);
INSERT INTO "archive_players" VALUES('name:pupil 69',-100000000000000,71,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,72,1);
INSERT INTO "archive_players" VALUES('name:pupil 70',-100000000000000,72,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,73,1);
INSERT INTO "archive_players" VALUES('name:pupil 71',-100000000000000,73,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,74,1);
INSERT INTO "archive_players" VALUES('name:pupil 72',-100000000000000,74,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,75,1);
INSERT INTO "archive_players" VALUES('name:pupil 73',-100000000000000,75,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,76,1);
INSERT INTO "archive_players" VALUES('name:pupil 74',-100000000000000,76,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,77,1);
INSERT INTO "archive_players" VALUES('name:pupil 75',-100000000000000,77,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,78,1);
INSERT INTO "archive_players" VALUES('name:pupil 76',-100000000000000,78,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,79,1);
INSERT INTO "archive_players" VALUES('name:pupil 77',-100000000000000,79,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,80,1);
INSERT INTO "archive_players" VALUES('name:pupil 78',-100000000000000,80,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,81,1);
INSERT INTO "archive_players" VALUES('name:pupil 79',-100000000000000,81,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,82,1);
INSERT INTO "archive_players" VALUES('name:pupil 80',-100000000000000,82,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,83,1);
INSERT INTO "archive_players" VALUES('name:pupil 81',-100000000000000,83,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,84,1);
INSERT INTO "archive_players" VALUES('name:pupil 82',-100000000000000,84,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,85,1);
INSERT INTO "archive_players" VALUES('name:pupil 83',-100000000000000,85,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,86,1);
INSERT INTO "archive_players" VALUES('name:pupil 84',-100000000000000,86,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,87,1);
INSERT INTO "archive_players" VALUES('name:pupil 85',-100000000000000,87,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,88,1);
INSERT INTO "archive_players" VALUES('name:pupil 86',-100000000000000,88,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,89,1);
INSERT INTO "archive_players" VALUES('name:pupil 87',-100000000000000,89,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,90,1);
INSERT INTO "archive_players" VALUES('name:pupil 88',-100000000000000,90,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,91,1);
INSERT INTO "archive_players" VALUES('name:pupil 89',-100000000000000,91,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,92,1);
INSERT INTO "archive_players" VALUES('name:pupil 90',-100000000000000,92,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,93,1);
INSERT INTO "archive_players" VALUES('name:pupil 91',-100000000000000,93,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,94,1);
INSERT INTO "archive_players" VALUES('name:pupil 92',-100000000000000,94,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,95,1);
INSERT INTO "archive_players" VALUES('name:pupil 93',-100000000000000,95,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,96,1);
INSERT INTO "archive_players" VALUES('name:pupil 94',-100000000000000,96,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,97,1);
INSERT INTO "archive_players" VALUES('name:pupil 95',-100000000000000,97,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,98,1);
INSERT INTO "archive_players" VALUES('name:pupil 96',-100000000000000,98,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,99,1);
INSERT INTO "archive_players" VALUES('name:pupil 97',-100000000000000,99,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,100,1);
INSERT INTO "archive_players" VALUES('name:pupil 98',-100000000000000,100,0);
INSERT INTO "archive_players" VALUES('name:black',-100000000000000,101,1);
INSERT INTO "archive_players" VALUES('name:pupil 99',-100000000000000,101,0);
INSERT INTO "archive_players" VALUES('AroAvGVm6Vul',1798511647563,102,0);
INSERT INTO "archive_players" VALUES('BzdYQirFdHVa',1798511647563,102,1);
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
INSERT INTO "challenges" VALUES('SMGBV4sR','AroAvGVm6Vul','BzdYQirFdHVa','{"id":"SMGBV4sR","challenger":{"id":"AroAvGVm6Vul","name":"Ada","kind":"account"},"opponent":{"id":"BzdYQirFdHVa","name":"Zoë","kind":"account"},"terms":{"game":"chess","options":{},"clock":{"days_per_move":3},"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"seat":null,"drawn_seat":0,"rating":1500,"rating_range":null,"until_unix_ms":1799721246721,"status":"open","reason":null,"people_only":false,"is_set_aside":false}','open',1000000000000000);
INSERT INTO "challenges" VALUES('PYeHScAK','AroAvGVm6Vul','BzdYQirFdHVa','{"id":"PYeHScAK","challenger":{"id":"AroAvGVm6Vul","name":"Ada","kind":"account"},"opponent":{"id":"BzdYQirFdHVa","name":"Zoë","kind":"account"},"terms":{"game":"gomoku","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"seat":null,"drawn_seat":0,"rating":1500,"rating_range":null,"until_unix_ms":1798511646802,"status":"declined","reason":"generic","people_only":false,"is_set_aside":false}','declined',1000000000000000);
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
INSERT INTO "chat" VALUES('88dBsT9k',1,'AroAvGVm6Vul','players','good luck ♞');
CREATE TABLE club (
	id INTEGER NOT NULL, 
	settings TEXT NOT NULL, 
	last_notice BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "club" VALUES(1,'{"guests":true,"sign_up":true,"chat":true,"watching":true,"own_passwords":true,"closing":true}',3);
CREATE TABLE groups (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_unix_ms BIGINT NOT NULL, 
	lesson VARCHAR, 
	lesson_until_unix_ms BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "groups" VALUES('w9oYytD9GUdT','7C',1798511646732,NULL,NULL);
CREATE TABLE heard (
	player_id VARCHAR NOT NULL, 
	subject_id VARCHAR NOT NULL, 
	unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (player_id, subject_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "heard" VALUES('BzdYQirFdHVa','PYeHScAK',1798511646800);
INSERT INTO "heard" VALUES('AroAvGVm6Vul','PYeHScAK',1798511646808);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	unix_ms BIGINT NOT NULL, 
	play_ms BIGINT NOT NULL, 
	paused_until_unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,1798511647172,1157,1798511646015);
CREATE TABLE list_receipts (
	digest VARCHAR NOT NULL, 
	salt VARCHAR NOT NULL, 
	created_unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "list_receipts" VALUES('3435d15f676f403dc76b84abd2bbcda3fdad2945554582e6913e210d814afb3b','BwN0oRjy1JuyRHuv9Cc1HeggVEKt1khn',1798511646746);
CREATE TABLE log (
	table_id VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	at_ms BIGINT NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (table_id, seq), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "log" VALUES('pzjy3olE',1,618,'[{"terms":{"game":"chess","options":{},"clock":{"initial_s":300,"increment_s":2},"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":true,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511646633,"score":[],"vacancy":null,"type":"opened"},{"seat":1,"player":{"id":"AroAvGVm6Vul","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('pzjy3olE',3,631,'[{"seat":0,"player":{"id":"BzdYQirFdHVa","name":"Zoë","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('pzjy3olE',4,644,'[{"seat":0,"move":"f3","sent":"f3","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('pzjy3olE',5,649,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('pzjy3olE',6,653,'[{"seat":0,"move":"g4","sent":"g4","clock_ms":301996,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('pzjy3olE',7,658,'[{"seat":1,"move":"Qh4#","sent":"Qh4#","clock_ms":301995,"lag_ms":0,"type":"moved"},{"winner":1,"reason":"checkmate","type":"ended"}]');
INSERT INTO "log" VALUES('88dBsT9k',1,668,'[{"terms":{"game":"chess","options":{},"clock":{"initial_s":300,"increment_s":2},"takebacks":false,"invitation":"VsybSzoRbZCt","pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511646683,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"AroAvGVm6Vul","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('88dBsT9k',3,673,'[{"seat":1,"player":{"id":"iL5oJ3fHNmJy","name":"Gus","kind":"guest"},"type":"joined"}]');
INSERT INTO "log" VALUES('88dBsT9k',4,683,'[{"seat":0,"move":"e4","sent":"e4","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('88dBsT9k',5,687,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('88dBsT9k',6,691,'[{"seat":0,"move":"Nf3","sent":"Nf3","clock_ms":301996,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('0OEYH9iS',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647477,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 19\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 19","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('0fAJGQKI',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647481,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 59\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 59","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('12ts4G2A',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647484,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 89\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 89","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('1mbBzkoJ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647482,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 65\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 65","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('2MsOEuCn',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647479,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 48\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 48","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('2mvof2Q0',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647485,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 96\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 96","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('35arhPys',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647484,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 83\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 83","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('3DqINBoG',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647482,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 69\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 69","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('3O09PG1o',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647475,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 4\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 4","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('6Uqi6H7b',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647483,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 74\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 74","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('73hjYtAM',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647480,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 50\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 50","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('78LSAAEO',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647482,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 70\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 70","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('7hDD2XoO',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647481,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 58\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 58","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('8Izn3vZ3',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647473,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 0\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 0","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('8UxdPnfr',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647476,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 14\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 14","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('9Wce8gdI',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647483,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 72\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 72","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('9YNszm7J',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647480,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 51\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 51","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('CEL00ERc',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647485,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 91\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 91","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('CMyB32J3',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647477,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 21\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 21","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('CdK9T5SN',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647475,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 5\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 5","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Ck6CS8b4',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647478,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 35\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 35","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('D85UoPNP',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647478,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 34\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 34","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('DUi6Knwv',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647476,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 11\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 11","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('DXSYChpt',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647477,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 24\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 24","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('DZxZcPJm',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647478,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 38\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 38","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('EIKZ3oLB',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647476,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 13\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 13","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('F6fZMiIE',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647475,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 6\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 6","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Fcm7ha2g',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647474,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 3\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 3","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('GEURTafz',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647485,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 97\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 97","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('HIkBN20s',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647483,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 80\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 80","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('HbirCQXV',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647483,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 79\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 79","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('HjBOqx86',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647477,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 17\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 17","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('HqXGyKBZ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647484,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 84\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 84","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('JSuU9WoJ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647479,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 44\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 44","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('JUunh3t3',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647475,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 9\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 9","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('JieU8Unh',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647475,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 8\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 8","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('LSJAASlS',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647484,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 85\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 85","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Lvi7WUoZ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647478,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 31\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 31","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('MBTMbjDn',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647476,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 15\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 15","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('MDuwQgjE',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647477,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 22\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 22","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('MYk3LSKD',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647482,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 64\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 64","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('MwULMXSc',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647478,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 32\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 32","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('NI2rhJna',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647484,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 90\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 90","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('NSfrN8nz',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647481,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 57\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 57","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('PhPPggvq',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647484,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 82\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 82","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Qz9iEq0A',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647483,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 77\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 77","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('RoaNXJ7T',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647479,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 46\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 46","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('SCDa175r',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647480,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 52\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 52","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('TRgNdjFb',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647478,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 36\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 36","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('TZy7IUTM',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647477,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 20\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 20","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('V6dmExEi',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647482,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 62\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 62","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('VqfoHVAW',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647478,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 30\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 30","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('WgPdKeIQ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647483,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 73\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 73","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('XIlsdNxU',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647476,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 16\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 16","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('XQnwFrsa',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647481,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 55\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 55","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('XayDfCH5',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647479,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 45\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 45","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('XvGMAZdy',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647474,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 1\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 1","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('YYunDuYY',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647479,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 41\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 41","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('ZOzGM9FU',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647482,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 63\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 63","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('ZrQoJS43',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647482,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 67\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 67","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('ayOh2hFq',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647480,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 54\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 54","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('bwQ47qaM',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647478,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 37\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 37","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('chdXuDk3',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647475,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 10\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 10","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('cwOZtMQ3',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647483,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 81\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 81","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('dQciohfU',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647481,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 61\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 61","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('f9Q1FPdo',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647477,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 27\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 27","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('fHD9WqLn',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647484,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 86\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 86","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('fQuulpiL',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647479,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 43\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 43","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('flnCIOOl',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647477,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 26\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 26","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('gDBUpnQ8',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647479,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 47\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 47","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('gmIUveCW',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647485,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 92\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 92","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('hS5NUL4d',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647478,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 29\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 29","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('hX6nQQqh',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647485,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 93\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 93","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('hYowuTs1',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647478,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 28\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 28","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('iPPtr7jY',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647484,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 87\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 87","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('jO9eKhYo',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647482,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 68\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 68","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('jYdAPxk8',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647474,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 2\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 2","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('kQSvPPT4',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647485,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 95\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 95","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('kxQ1j2hT',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647482,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 66\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 66","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('lVNWH2T1',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647485,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 99\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 99","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('mYBmUqE1',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647475,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 7\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 7","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('oVTFMmcz',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647479,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 39\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 39","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('olTZIBns',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647477,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 18\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 18","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('orobMxzD',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647476,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 12\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 12","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('pKXPEkQm',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647480,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 49\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 49","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('pPeoMt1b',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647480,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 53\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 53","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('pvVMUw2c',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647477,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 23\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 23","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('qrKNZ8rE',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647479,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 42\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 42","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('t6qx81AF',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647485,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 94\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 94","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('tYxWC2mH',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647483,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 78\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 78","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('vGGfAS3D',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647481,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 56\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 56","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('vLhRfGmB',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647483,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 75\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 75","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('vSs3sWve',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647482,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 71\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 71","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('vVQLHjfx',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647481,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 60\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 60","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('vppqwWeh',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647485,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 98\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 98","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('wESkQAA7',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647477,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 25\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 25","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('wk0mBBFe',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647483,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 76\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 76","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('ykbCqM2I',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647478,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 33\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 33","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('yzSQiifY',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647484,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 88\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 88","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('zT7yu20v',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647479,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 40\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 40","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"AroAvGVm6Vul","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('nw3lkaw4',1,1548,'[{"terms":{"game":"chess960","options":{"number":518},"clock":{"days_per_move":3},"takebacks":true,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647563,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"AroAvGVm6Vul","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('nw3lkaw4',3,1554,'[{"seat":1,"player":{"id":"BzdYQirFdHVa","name":"Zoë","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('nw3lkaw4',4,1563,'[{"seat":0,"move":"e4","sent":"e4","clock_ms":259200000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('nw3lkaw4',5,1567,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":259200000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('nw3lkaw4',6,1571,'[{"seat":0,"offer":"draw","type":"offered"}]');
INSERT INTO "log" VALUES('nw3lkaw4',7,1578,'[{"seat":1,"offer":"draw","type":"declined"}]');
INSERT INTO "log" VALUES('nw3lkaw4',8,1582,'[{"seat":0,"offer":"takeback","type":"offered"}]');
INSERT INTO "log" VALUES('nw3lkaw4',9,1586,'[{"plies":2,"type":"took_back"}]');
INSERT INTO "log" VALUES('nw3lkaw4',10,1591,'[{"seat":0,"reason":"resignation","type":"withdrew"},{"winner":1,"reason":"resignation","type":"ended"}]');
INSERT INTO "log" VALUES('nw3lkaw4',12,1595,'[{"seat":1,"offer":"rematch","type":"offered"}]');
INSERT INTO "log" VALUES('FU1nBYDi',1,1601,'[{"terms":{"game":"chess960","options":{"number":518},"clock":{"days_per_move":3},"takebacks":true,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":{"kind":"series","id":"nw3lkaw4"}},"unix_ms":1798511647616,"score":[1.0,0.0],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"BzdYQirFdHVa","name":"Zoë","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"AroAvGVm6Vul","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('nw3lkaw4',13,1599,'[{"table_id":"FU1nBYDi","type":"rematched"}]');
INSERT INTO "log" VALUES('HInYLKvi',1,1606,'[{"terms":{"game":"line","options":{"seats":3,"gravity":true},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647621,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"AroAvGVm6Vul","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('HInYLKvi',3,1611,'[{"seat":1,"player":{"id":"BzdYQirFdHVa","name":"Zoë","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('HInYLKvi',4,1616,'[{"seat":2,"player":{"id":"iL5oJ3fHNmJy","name":"Gus","kind":"guest"},"type":"joined"}]');
INSERT INTO "log" VALUES('HInYLKvi',5,1624,'[{"seat":0,"move":"1","sent":"1","clock_ms":null,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('HInYLKvi',6,1628,'[{"seat":1,"move":"2","sent":"2","clock_ms":null,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('HInYLKvi',7,1632,'[{"seat":2,"move":"3","sent":"3","clock_ms":null,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('HInYLKvi',8,1636,'[{"seat":1,"reason":"resignation","type":"withdrew"}]');
INSERT INTO "log" VALUES('YX5voXor',1,1640,'[{"terms":{"game":"connect4","options":{},"clock":null,"takebacks":true,"invitation":null,"pass_and_play":false,"computer":2,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647655,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"AroAvGVm6Vul","name":"Ada","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"computer-1","name":"Computer, level 2","kind":"computer"},"type":"joined"}]');
INSERT INTO "log" VALUES('T7FXPKlr',1,1645,'[{"terms":{"game":"gomoku","options":{},"clock":null,"takebacks":true,"invitation":null,"pass_and_play":true,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798511647660,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"AroAvGVm6Vul","name":"Ada","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"AroAvGVm6Vul","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('vjIWZDEu',1,1674,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":true,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":["no_abort"],"origin":null},"unix_ms":1798511647688,"score":[],"vacancy":{"opener_id":"AroAvGVm6Vul","life_ms":86400000,"reserved":[]},"type":"opened"}]');
CREATE TABLE memberships (
	group_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	teaches BOOLEAN NOT NULL, 
	PRIMARY KEY (group_id, player_id, teaches), 
	FOREIGN KEY(group_id) REFERENCES groups (id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "memberships" VALUES('w9oYytD9GUdT','GQUWz5xcwY7A',0);
CREATE TABLE notices (
	topic VARCHAR NOT NULL, 
	number BIGINT NOT NULL, 
	PRIMARY KEY (topic)
);
INSERT INTO "notices" VALUES('the settings',1);
INSERT INTO "notices" VALUES('access of GQUWz5xcwY7A',2);
INSERT INTO "notices" VALUES('access of FY8G0DKoGp7S',3);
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
INSERT INTO "players" VALUES('5cQR7msB0b1E','Organiser','account','organiser','$argon2id$v=19$m=19456,t=2,p=1$NDGhA9mdpD+ns9r1dlpcEg$G+9xoH7+Cn6bGKbJpDsBeofvgQBcZaDSVtTckTPceWI','active',1,1798511646452,'organiser',0,NULL,0);
INSERT INTO "players" VALUES('AroAvGVm6Vul','Ada','account','ada','$argon2id$v=19$m=19456,t=2,p=1$bHMnsYwin+VYcYodhMTDXw$Za5Ghoi8X1OQIpczKJSNwqIOLCBVSvThXs0LsggHqK8','active',0,1798511646579,'ada',0,NULL,0);
INSERT INTO "players" VALUES('BzdYQirFdHVa','Zoë','account','zoë','$argon2id$v=19$m=19456,t=2,p=1$lf+elkW8rUNX+JTmqEJTIA$7/iHf7YtCLYgqntLLLJpiHw5HLLzkeJhTq2FV+E1ZZw','active',0,1798511646610,'zoe',0,NULL,0);
INSERT INTO "players" VALUES('iL5oJ3fHNmJy','Gus','guest',NULL,NULL,'active',0,1798511646618,NULL,0,NULL,0);
INSERT INTO "players" VALUES('GQUWz5xcwY7A','Una Marsh','account','una marsh','$argon2id$v=19$m=19456,t=2,p=1$lwHiWj4PpMURmW+DFPEryw$PxhnI0yCazDwYETu+QhOjesN6XT5zV1QZBDaMIzohSc','active',0,1798511646746,'marsh una',0,NULL,0);
INSERT INTO "players" VALUES('FY8G0DKoGp7S','Mal','account','mal','$argon2id$v=19$m=19456,t=2,p=1$t1YQoy172iWXXFC/7sAFIQ$C+6ZyOXQNEM4m3InkXKi6tzt1AOIAAS4dVwscUmLpbY','banned',0,1798511647546,'mal',0,NULL,0);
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
INSERT INTO "positions" VALUES(-9123140002715298458,1798511646633,1,'e5');
INSERT INTO "positions" VALUES(-9122885854517891884,1798511646633,1,'g4');
INSERT INTO "positions" VALUES(-2483751910003031798,1798511646633,1,'');
INSERT INTO "positions" VALUES(-2483744075755579911,1798511646633,1,'Qh4#');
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
INSERT INTO "positions" VALUES(607627004033678434,1798511646633,1,'f3');
INSERT INTO "positions" VALUES(607627004033678434,1798511647563,102,'');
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
INSERT INTO "rating_changes" VALUES('pzjy3olE','BzdYQirFdHVa','chess-blitz',1,1500.0,350.0,1.33768910496966168463e+03,1798511646673);
INSERT INTO "rating_changes" VALUES('pzjy3olE','AroAvGVm6Vul','chess-blitz',1,1500.0,350.0,1.66231089503033831536e+03,1798511646673);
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
INSERT INTO "ratings" VALUES('BzdYQirFdHVa','chess-blitz',1.33768910496966168463e+03,290.318962015522,5.99996745595221259161e-02,1,1798511646673);
INSERT INTO "ratings" VALUES('AroAvGVm6Vul','chess-blitz',1.66231089503033831536e+03,290.318962015522,5.99996745595221259161e-02,1,1798511646673);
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
INSERT INTO "seats" VALUES('nw3lkaw4','AroAvGVm6Vul','lost',1798511647563);
INSERT INTO "seats" VALUES('88dBsT9k','AroAvGVm6Vul','playing',1798511646683);
INSERT INTO "seats" VALUES('FU1nBYDi','AroAvGVm6Vul','playing',1798511647616);
INSERT INTO "seats" VALUES('HInYLKvi','AroAvGVm6Vul','playing',1798511647621);
INSERT INTO "seats" VALUES('YX5voXor','AroAvGVm6Vul','playing',1798511647655);
INSERT INTO "seats" VALUES('T7FXPKlr','AroAvGVm6Vul','playing',1798511647660);
INSERT INTO "seats" VALUES('pzjy3olE','AroAvGVm6Vul','won',1798511646633);
INSERT INTO "seats" VALUES('pzjy3olE','BzdYQirFdHVa','lost',1798511646646);
INSERT INTO "seats" VALUES('HInYLKvi','BzdYQirFdHVa','out',1798511647626);
INSERT INTO "seats" VALUES('FU1nBYDi','BzdYQirFdHVa','playing',1798511647616);
INSERT INTO "seats" VALUES('nw3lkaw4','BzdYQirFdHVa','won',1798511647569);
INSERT INTO "seats" VALUES('88dBsT9k','iL5oJ3fHNmJy','playing',1798511646689);
INSERT INTO "seats" VALUES('HInYLKvi','iL5oJ3fHNmJy','playing',1798511647631);
CREATE TABLE setup_keys (
	sha256 VARCHAR NOT NULL, 
	PRIMARY KEY (sha256)
);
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
INSERT INTO "staff_log" VALUES(1,1798511646463,'5cQR7msB0b1E','settings_changed',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(2,1798511646732,'5cQR7msB0b1E','group_made',NULL,'w9oYytD9GUdT',NULL);
INSERT INTO "staff_log" VALUES(3,1798511646746,'5cQR7msB0b1E','enrolled','GQUWz5xcwY7A',NULL,NULL);
INSERT INTO "staff_log" VALUES(4,1798511646746,'5cQR7msB0b1E','member_added','GQUWz5xcwY7A','w9oYytD9GUdT',NULL);
INSERT INTO "staff_log" VALUES(5,1798511647557,'5cQR7msB0b1E','status_banned','FY8G0DKoGp7S',NULL,NULL);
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
INSERT INTO "tables" VALUES('pzjy3olE',1798511646633,8,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('88dBsT9k',1798511646683,6,'iL5oJ3fHNmJy',302191,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('0OEYH9iS',1798511647477,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('0fAJGQKI',1798511647481,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('12ts4G2A',1798511647484,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('1mbBzkoJ',1798511647482,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('2MsOEuCn',1798511647479,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('2mvof2Q0',1798511647485,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('35arhPys',1798511647484,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('3DqINBoG',1798511647482,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('3O09PG1o',1798511647475,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('6Uqi6H7b',1798511647483,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('73hjYtAM',1798511647480,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('78LSAAEO',1798511647482,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('7hDD2XoO',1798511647481,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('8Izn3vZ3',1798511647473,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('8UxdPnfr',1798511647476,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('9Wce8gdI',1798511647483,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('9YNszm7J',1798511647480,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('CEL00ERc',1798511647485,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('CMyB32J3',1798511647477,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('CdK9T5SN',1798511647475,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Ck6CS8b4',1798511647478,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('D85UoPNP',1798511647478,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('DUi6Knwv',1798511647476,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('DXSYChpt',1798511647477,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('DZxZcPJm',1798511647478,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('EIKZ3oLB',1798511647476,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('F6fZMiIE',1798511647475,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Fcm7ha2g',1798511647474,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('GEURTafz',1798511647485,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('HIkBN20s',1798511647483,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('HbirCQXV',1798511647483,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('HjBOqx86',1798511647477,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('HqXGyKBZ',1798511647484,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('JSuU9WoJ',1798511647479,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('JUunh3t3',1798511647475,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('JieU8Unh',1798511647475,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('LSJAASlS',1798511647484,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Lvi7WUoZ',1798511647478,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('MBTMbjDn',1798511647476,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('MDuwQgjE',1798511647477,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('MYk3LSKD',1798511647482,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('MwULMXSc',1798511647478,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('NI2rhJna',1798511647484,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('NSfrN8nz',1798511647481,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('PhPPggvq',1798511647484,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Qz9iEq0A',1798511647483,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('RoaNXJ7T',1798511647479,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('SCDa175r',1798511647480,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('TRgNdjFb',1798511647478,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('TZy7IUTM',1798511647477,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('V6dmExEi',1798511647482,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('VqfoHVAW',1798511647478,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('WgPdKeIQ',1798511647483,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('XIlsdNxU',1798511647476,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('XQnwFrsa',1798511647481,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('XayDfCH5',1798511647479,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('XvGMAZdy',1798511647474,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('YYunDuYY',1798511647479,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('ZOzGM9FU',1798511647482,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('ZrQoJS43',1798511647482,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('ayOh2hFq',1798511647480,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('bwQ47qaM',1798511647478,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('chdXuDk3',1798511647475,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('cwOZtMQ3',1798511647483,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('dQciohfU',1798511647481,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('f9Q1FPdo',1798511647477,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('fHD9WqLn',1798511647484,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('fQuulpiL',1798511647479,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('flnCIOOl',1798511647477,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('gDBUpnQ8',1798511647479,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('gmIUveCW',1798511647485,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('hS5NUL4d',1798511647478,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('hX6nQQqh',1798511647485,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('hYowuTs1',1798511647478,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('iPPtr7jY',1798511647484,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('jO9eKhYo',1798511647482,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('jYdAPxk8',1798511647474,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('kQSvPPT4',1798511647485,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('kxQ1j2hT',1798511647482,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('lVNWH2T1',1798511647485,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('mYBmUqE1',1798511647475,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('oVTFMmcz',1798511647479,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('olTZIBns',1798511647477,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('orobMxzD',1798511647476,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('pKXPEkQm',1798511647480,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('pPeoMt1b',1798511647480,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('pvVMUw2c',1798511647477,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('qrKNZ8rE',1798511647479,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('t6qx81AF',1798511647485,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('tYxWC2mH',1798511647483,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('vGGfAS3D',1798511647481,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('vLhRfGmB',1798511647483,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('vSs3sWve',1798511647482,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('vVQLHjfx',1798511647481,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('vppqwWeh',1798511647485,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('wESkQAA7',1798511647477,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('wk0mBBFe',1798511647483,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('ykbCqM2I',1798511647478,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('yzSQiifY',1798511647484,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('zT7yu20v',1798511647479,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('nw3lkaw4',1798511647563,13,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('FU1nBYDi',1798511647616,3,'BzdYQirFdHVa',259201601,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('HInYLKvi',1798511647621,8,'AroAvGVm6Vul',604801632,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('YX5voXor',1798511647655,3,'AroAvGVm6Vul',601640,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('T7FXPKlr',1798511647660,3,'AroAvGVm6Vul',601645,NULL,'unlisted',NULL);
INSERT INTO "tables" VALUES('vjIWZDEu',1798511647688,1,NULL,86401674,NULL,'unlisted',NULL);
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
INSERT INTO "tokens" VALUES('2ffadf300965be317222213a625083a9f03cca705c2843d88df4e266f707d07d','RvbE2oD71odH','5cQR7msB0b1E',NULL,NULL,1798511646452,1000000000000000);
INSERT INTO "tokens" VALUES('6659d1e597eee7c67f5948e03e0e7af7a891587e3caefbf8c902da1ed74600e2','HJK0YsHhpKkM','AroAvGVm6Vul',NULL,NULL,1798511646579,1000000000000000);
INSERT INTO "tokens" VALUES('e72462ee3c020326ec3baa9ec990c0bfc14e650f9f640f5d4979ae2274b6703c','SIDYEAWoMPDJ','BzdYQirFdHVa',NULL,NULL,1798511646610,1000000000000000);
INSERT INTO "tokens" VALUES('f9733848f9269c3fd703e2189ff8f8754a4ac6ff7a6172aae7af02647b42ef5a','E2qTMa2wuIm1','iL5oJ3fHNmJy',NULL,NULL,1798511646618,1000000000000000);
INSERT INTO "tokens" VALUES('6d89b295ad0fa84811604c126d71ab6e3b70b61a2875ea26f5a2c6a9af75e2af','mWBxyW20e2IF','AroAvGVm6Vul','test','board:play,bot:play,challenge:read,challenge:write',1798511646623,1000000000000000);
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
COMMIT;
