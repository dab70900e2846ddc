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
INSERT INTO "archive" VALUES(1,'KcImLGZ9',1798519537895,'chess','1',1,'3a6b10df53eb5d406dd20700',NULL,NULL,'{"id":"KcImLGZ9","game":"chess","clock":{"initial_s":300,"increment_s":2},"rated":true,"seats":[{"id":"Pn3NY28mjfCM","name":"Ada","kind":"account"},{"id":"fRVZOlhH6uex","name":"Zoë","kind":"account"}],"outcome":{"winner":1,"reason":"checkmate"},"plies":4,"date":"2026-12-29","event":null}');
INSERT INTO "archive" VALUES(2,'gby8ckfW',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b269606d16da294f1d74a28d','Pn3NY28mjfCM','{"id":"gby8ckfW","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 0","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(3,'84A8nDwx',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','cdd069b31a570c2ba6f4b088','Pn3NY28mjfCM','{"id":"84A8nDwx","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 1","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(4,'ZYP3GB2u',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ccb0f679363912c2b99432fb','Pn3NY28mjfCM','{"id":"ZYP3GB2u","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 2","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(5,'SKsUCSPj',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9b129abc62ea357778c38810','Pn3NY28mjfCM','{"id":"SKsUCSPj","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 3","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(6,'MmRfnXVK',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6e70152064dbd24a96b79087','Pn3NY28mjfCM','{"id":"MmRfnXVK","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 4","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(7,'eY67I3YM',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b3a84c08cf650f4f251d33a2','Pn3NY28mjfCM','{"id":"eY67I3YM","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 5","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(8,'CUZs25K4',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4ec7275be2675fb5f4913187','Pn3NY28mjfCM','{"id":"CUZs25K4","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 6","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(9,'WrHnu9f9',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4dfc7c014d1987535a9cb431','Pn3NY28mjfCM','{"id":"WrHnu9f9","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 7","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(10,'0ElukKrX',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','dc12197949bd3b4d8fbaf21d','Pn3NY28mjfCM','{"id":"0ElukKrX","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 8","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(11,'aDUqni2I',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','c8f1917a476eb9367b3ff647','Pn3NY28mjfCM','{"id":"aDUqni2I","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 9","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(12,'5MyE2Tm5',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9be9f35177a495f336c1f106','Pn3NY28mjfCM','{"id":"5MyE2Tm5","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 10","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(13,'QnTRsyg6',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6c2f1b54ad13a75f5b6d0515','Pn3NY28mjfCM','{"id":"QnTRsyg6","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 11","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(14,'Ie4qLrEc',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','652198763d8a595140840b09','Pn3NY28mjfCM','{"id":"Ie4qLrEc","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 12","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(15,'5YbuR2X7',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','737b67babaeb22bbdc193309','Pn3NY28mjfCM','{"id":"5YbuR2X7","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 13","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(16,'ynWdRz3V',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','04354bf982283e4839ab53fa','Pn3NY28mjfCM','{"id":"ynWdRz3V","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 14","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(17,'67Lyg6rF',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7d7815738ac34afc5ed252a5','Pn3NY28mjfCM','{"id":"67Lyg6rF","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 15","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(18,'5ZJMSJcy',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ab108f8cba3231f1a098a029','Pn3NY28mjfCM','{"id":"5ZJMSJcy","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 16","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(19,'k4fzjWy2',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','619504660bedb03a050e7684','Pn3NY28mjfCM','{"id":"k4fzjWy2","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 17","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(20,'GFynKRr7',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8f8e0a8cde205135c32758d8','Pn3NY28mjfCM','{"id":"GFynKRr7","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 18","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(21,'P9hlbxAk',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','20a443e7044fa71d1d295bbc','Pn3NY28mjfCM','{"id":"P9hlbxAk","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 19","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(22,'xjKbj2Xk',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0535914ca7427c5f07a34231','Pn3NY28mjfCM','{"id":"xjKbj2Xk","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 20","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(23,'npVwLAcp',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','c39005e503ea29845e150cff','Pn3NY28mjfCM','{"id":"npVwLAcp","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 21","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(24,'SSw8wHwD',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','49b828c711f3b06ffc364485','Pn3NY28mjfCM','{"id":"SSw8wHwD","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 22","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(25,'PL0a3mGH',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6a663f4b6a2048a1098af0c2','Pn3NY28mjfCM','{"id":"PL0a3mGH","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 23","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(26,'1DFS15VX',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0a478a90081af297c1890468','Pn3NY28mjfCM','{"id":"1DFS15VX","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 24","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(27,'m64pOCJq',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','edb0179d01f242dc52b024a5','Pn3NY28mjfCM','{"id":"m64pOCJq","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 25","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(28,'NUxVgS0m',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','3595d107eec093a0b54450b5','Pn3NY28mjfCM','{"id":"NUxVgS0m","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 26","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(29,'As0Cafew',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','1372573e8882eca75c52b2b2','Pn3NY28mjfCM','{"id":"As0Cafew","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 27","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(30,'RSkCSWH2',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7f8c5151e840c9b7e52b9fd0','Pn3NY28mjfCM','{"id":"RSkCSWH2","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 28","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(31,'oWtvhzv0',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0ca68f79412556b956bacce1','Pn3NY28mjfCM','{"id":"oWtvhzv0","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 29","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(32,'gIrJIbOr',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ff3571a9584c6f9f246ac3b9','Pn3NY28mjfCM','{"id":"gIrJIbOr","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 30","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(33,'HVO4qh4s',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8ee8687e64c7d7acd6178bbf','Pn3NY28mjfCM','{"id":"HVO4qh4s","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 31","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(34,'zYbUvdhe',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','bf6cffc1e22dbe08ab4deba9','Pn3NY28mjfCM','{"id":"zYbUvdhe","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 32","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(35,'dbOYBY1C',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','86c6dfd019378465d183eeb3','Pn3NY28mjfCM','{"id":"dbOYBY1C","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 33","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(36,'cR7JNGzW',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','d8e45d8b449ba7ade2e4d992','Pn3NY28mjfCM','{"id":"cR7JNGzW","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 34","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(37,'sWLTct8T',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e07f5a3298487451c48ef5a0','Pn3NY28mjfCM','{"id":"sWLTct8T","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 35","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(38,'QQ8YXjNP',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','41b067325b9affd7badd0a28','Pn3NY28mjfCM','{"id":"QQ8YXjNP","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 36","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(39,'A8CqKEHj',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','474d186f52f5e572e8bf94ca','Pn3NY28mjfCM','{"id":"A8CqKEHj","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 37","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(40,'WYxg1WFb',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','1f10330934c388aee3745a5e','Pn3NY28mjfCM','{"id":"WYxg1WFb","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 38","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(41,'TxMU3S7K',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a3c462607797962595845505','Pn3NY28mjfCM','{"id":"TxMU3S7K","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 39","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(42,'QqwkSL3z',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4b0e03686074736d88bab056','Pn3NY28mjfCM','{"id":"QqwkSL3z","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 40","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(43,'68ve9dfw',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a1c8c0731af63e14fa483afc','Pn3NY28mjfCM','{"id":"68ve9dfw","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 41","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(44,'ddWifPa3',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','139035c2d077c69bc6927eb0','Pn3NY28mjfCM','{"id":"ddWifPa3","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 42","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(45,'a48LIs2A',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a120812228c07e5cff3a7148','Pn3NY28mjfCM','{"id":"a48LIs2A","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 43","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(46,'RGXDjkfj',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','88035af64cf8aa60de09e9fc','Pn3NY28mjfCM','{"id":"RGXDjkfj","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 44","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(47,'pssn0y1u',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','018933d3d56c619f5ea2b986','Pn3NY28mjfCM','{"id":"pssn0y1u","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 45","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(48,'hUNm9zR2',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','96e3902e79bb439a87bfe285','Pn3NY28mjfCM','{"id":"hUNm9zR2","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 46","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(49,'SrbnN5kq',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e323514cce6728e899538150','Pn3NY28mjfCM','{"id":"SrbnN5kq","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 47","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(50,'ZpokYidI',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','affcb375b34047164b554adb','Pn3NY28mjfCM','{"id":"ZpokYidI","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 48","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(51,'2CE5hVXy',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f212ff3441f8595248d62217','Pn3NY28mjfCM','{"id":"2CE5hVXy","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 49","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(52,'173LuwRH',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4eddb743130c6fa12232732b','Pn3NY28mjfCM','{"id":"173LuwRH","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 50","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(53,'GEhj1Nze',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','38fe5447db0ccf6e9fd5ad6b','Pn3NY28mjfCM','{"id":"GEhj1Nze","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 51","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(54,'2l74zclY',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0f5c6a634a05f457779673d3','Pn3NY28mjfCM','{"id":"2l74zclY","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 52","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(55,'CSj5lIPA',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8c12c2c062659f85b45a5e69','Pn3NY28mjfCM','{"id":"CSj5lIPA","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 53","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(56,'RIHx2MXJ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f8ca8f02e10df3dac3b6e118','Pn3NY28mjfCM','{"id":"RIHx2MXJ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 54","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(57,'TCcSlnw0',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ace38476981343b159505ba9','Pn3NY28mjfCM','{"id":"TCcSlnw0","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 55","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(58,'j8NaZFEb',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','d633582f6e0a7c1c81ed4d6d','Pn3NY28mjfCM','{"id":"j8NaZFEb","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 56","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(59,'eQ63ESJg',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','98a5a4bfcb5fe0f34f744017','Pn3NY28mjfCM','{"id":"eQ63ESJg","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 57","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(60,'0cfIhpP9',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','afbf620bf94c4d8af8ecaf8f','Pn3NY28mjfCM','{"id":"0cfIhpP9","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 58","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(61,'5vXRFQl0',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','103c6cb47c122d18792e3f3f','Pn3NY28mjfCM','{"id":"5vXRFQl0","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 59","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(62,'fPDeHqze',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','2a8effe96844ca033d1f0ec1','Pn3NY28mjfCM','{"id":"fPDeHqze","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 60","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(63,'pyprTfik',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9c311fcd007a5acec96f1c81','Pn3NY28mjfCM','{"id":"pyprTfik","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 61","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(64,'BnXi0CUp',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','15e7c9d4ba3bee2a929f614e','Pn3NY28mjfCM','{"id":"BnXi0CUp","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 62","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(65,'m8CElfi2',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7471e4cebdac9ae2d21b1875','Pn3NY28mjfCM','{"id":"m8CElfi2","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 63","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(66,'HnpGzz2O',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ba247907de1d05e259f3a4ad','Pn3NY28mjfCM','{"id":"HnpGzz2O","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 64","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(67,'1MBkLTiV',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e72e59955e43fbad41421b05','Pn3NY28mjfCM','{"id":"1MBkLTiV","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 65","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(68,'WsZeuMAk',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','fb10f96ec8a9d8a18501a4cb','Pn3NY28mjfCM','{"id":"WsZeuMAk","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 66","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(69,'x9SxkBO4',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','76ecca07274538f12ed880bb','Pn3NY28mjfCM','{"id":"x9SxkBO4","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 67","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(70,'lYbco6WR',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b121df32131ad931bd8c3eb1','Pn3NY28mjfCM','{"id":"lYbco6WR","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 68","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(71,'JJsPJMc2',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7b64ace58795c724b33aa535','Pn3NY28mjfCM','{"id":"JJsPJMc2","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 69","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(72,'zETNqi4U',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','67910f0855bb80c0a39a858a','Pn3NY28mjfCM','{"id":"zETNqi4U","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 70","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(73,'KVmYMTjA',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','c7911e48beddb3781f1790ca','Pn3NY28mjfCM','{"id":"KVmYMTjA","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 71","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(74,'BO5PHdqV',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8acd52f586a72ca5736a2bce','Pn3NY28mjfCM','{"id":"BO5PHdqV","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 72","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(75,'1BTGAiJc',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','24ea265a05dbb9bb01ba44fb','Pn3NY28mjfCM','{"id":"1BTGAiJc","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 73","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(76,'UFttg4gk',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','3c27461317ddaf6f21fc3084','Pn3NY28mjfCM','{"id":"UFttg4gk","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 74","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(77,'3SzZvaMj',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','2d0ae7155a48a8cb9f0075f0','Pn3NY28mjfCM','{"id":"3SzZvaMj","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 75","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(78,'RhoBHhop',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e77d49273f2b9220661261f1','Pn3NY28mjfCM','{"id":"RhoBHhop","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 76","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(79,'LoubTQ5q',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e4e42ff9d8e971a3ab9f14bf','Pn3NY28mjfCM','{"id":"LoubTQ5q","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 77","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(80,'NxByzPOz',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f2d89a22c07d279d12427732','Pn3NY28mjfCM','{"id":"NxByzPOz","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 78","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(81,'N796dg7A',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9688a2c9862064f03652ee5f','Pn3NY28mjfCM','{"id":"N796dg7A","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 79","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(82,'U2zk1nP8',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6053611baa5d97e3cc73ed0e','Pn3NY28mjfCM','{"id":"U2zk1nP8","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 80","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(83,'w44rlPHr',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','fed6050b8f5ff19f3a0ce076','Pn3NY28mjfCM','{"id":"w44rlPHr","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 81","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(84,'6vvC2Hgf',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','824218bcf998d38367df2160','Pn3NY28mjfCM','{"id":"6vvC2Hgf","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 82","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(85,'9tpTW1hq',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f0a8405e115b9979cbaca8dc','Pn3NY28mjfCM','{"id":"9tpTW1hq","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 83","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(86,'oWJzfYab',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','987a91aa380e145f39eb047e','Pn3NY28mjfCM','{"id":"oWJzfYab","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 84","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(87,'sDSCQ0xZ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8e94147de28ab13cfa663b6a','Pn3NY28mjfCM','{"id":"sDSCQ0xZ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 85","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(88,'3aWdYVRu',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a8c69c87744ac33bc959b4ef','Pn3NY28mjfCM','{"id":"3aWdYVRu","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 86","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(89,'aHupVYk8',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','88a41dddc416025aafa58f2b','Pn3NY28mjfCM','{"id":"aHupVYk8","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 87","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(90,'ZRgVoDSW',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0983f64d21739d34798373b9','Pn3NY28mjfCM','{"id":"ZRgVoDSW","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 88","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(91,'voaY3qIx',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8c9c4d10b01e271557c30d68','Pn3NY28mjfCM','{"id":"voaY3qIx","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 89","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(92,'y7GDyr5k',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','409ce799dbb65da926a44db3','Pn3NY28mjfCM','{"id":"y7GDyr5k","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 90","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(93,'JxjViXks',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','391c3c48d9f7397c81bb8178','Pn3NY28mjfCM','{"id":"JxjViXks","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 91","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(94,'BqKBTzqC',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','dbeef25f094e9d9dcf0c1610','Pn3NY28mjfCM','{"id":"BqKBTzqC","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 92","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(95,'LutZxfsy',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a671f42816d0a630e62456f9','Pn3NY28mjfCM','{"id":"LutZxfsy","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 93","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(96,'NPZnPq1O',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b01b2bde88446f8699f0f85d','Pn3NY28mjfCM','{"id":"NPZnPq1O","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 94","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(97,'55olBC1g',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','2a80930aefcd1ccdf6b5960f','Pn3NY28mjfCM','{"id":"55olBC1g","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 95","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(98,'KoLJceef',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ec11f120625538d91213adab','Pn3NY28mjfCM','{"id":"KoLJceef","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 96","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(99,'EgR6B7Qn',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7e2dd4dbff4310541224e748','Pn3NY28mjfCM','{"id":"EgR6B7Qn","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 97","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(100,'mNFvRdhk',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','dbc7682bc68fa70645c99ace','Pn3NY28mjfCM','{"id":"mNFvRdhk","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 98","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(101,'XK0aMxIq',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','03e42a2128936b9ae6051d7d','Pn3NY28mjfCM','{"id":"XK0aMxIq","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 99","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(102,'CwL8P8TG',1798519561499,'chess960','1',0,'3fbb2e95b78ba429d26d513f',NULL,NULL,'{"id":"CwL8P8TG","game":"chess960","clock":{"days_per_move":3},"rated":false,"seats":[{"id":"Pn3NY28mjfCM","name":"Ada","kind":"account"},{"id":"fRVZOlhH6uex","name":"Zoë","kind":"account"}],"outcome":{"winner":1,"reason":"resignation"},"plies":0,"date":"2026-12-29","event":null}');
INSERT INTO "archive" VALUES(103,'En1cavOO',1798519562535,'chess','0',0,'1360fd1d8f17029ad6bd388d',NULL,NULL,'{"id":"En1cavOO","game":"chess","clock":{"initial_s":600,"increment_s":0,"delay_s":5,"bronstein_s":0,"stages":[],"seats_s":[]},"rated":false,"seats":[{"id":"IiSLT9JgTE1x","name":"Cy","kind":"account"},{"id":"Nc3AV3RXQaqj","name":"Di","kind":"account"}],"outcome":{"winner":0,"reason":"resignation"},"plies":2,"date":"2026-12-29","event":null}');
CREATE TABLE archive_importers (
	importer_id VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	PRIMARY KEY (importer_id, table_id), 
	FOREIGN KEY(importer_id) REFERENCES players (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
)
 WITHOUT ROWID

;
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','0ElukKrX');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','0cfIhpP9');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','173LuwRH');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','1BTGAiJc');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','1DFS15VX');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','1MBkLTiV');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','2CE5hVXy');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','2l74zclY');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','3SzZvaMj');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','3aWdYVRu');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','55olBC1g');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','5MyE2Tm5');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','5YbuR2X7');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','5ZJMSJcy');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','5vXRFQl0');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','67Lyg6rF');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','68ve9dfw');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','6vvC2Hgf');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','84A8nDwx');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','9tpTW1hq');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','A8CqKEHj');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','As0Cafew');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','BO5PHdqV');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','BnXi0CUp');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','BqKBTzqC');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','CSj5lIPA');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','CUZs25K4');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','EgR6B7Qn');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','GEhj1Nze');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','GFynKRr7');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','HVO4qh4s');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','HnpGzz2O');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','Ie4qLrEc');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','JJsPJMc2');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','JxjViXks');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','KVmYMTjA');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','KoLJceef');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','LoubTQ5q');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','LutZxfsy');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','MmRfnXVK');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','N796dg7A');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','NPZnPq1O');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','NUxVgS0m');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','NxByzPOz');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','P9hlbxAk');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','PL0a3mGH');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','QQ8YXjNP');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','QnTRsyg6');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','QqwkSL3z');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','RGXDjkfj');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','RIHx2MXJ');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','RSkCSWH2');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','RhoBHhop');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','SKsUCSPj');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','SSw8wHwD');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','SrbnN5kq');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','TCcSlnw0');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','TxMU3S7K');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','U2zk1nP8');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','UFttg4gk');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','WYxg1WFb');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','WrHnu9f9');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','WsZeuMAk');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','XK0aMxIq');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','ZRgVoDSW');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','ZYP3GB2u');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','ZpokYidI');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','a48LIs2A');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','aDUqni2I');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','aHupVYk8');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','cR7JNGzW');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','dbOYBY1C');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','ddWifPa3');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','eQ63ESJg');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','eY67I3YM');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','fPDeHqze');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','gIrJIbOr');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','gby8ckfW');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','hUNm9zR2');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','j8NaZFEb');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','k4fzjWy2');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','lYbco6WR');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','m64pOCJq');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','m8CElfi2');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','mNFvRdhk');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','npVwLAcp');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','oWJzfYab');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','oWtvhzv0');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','pssn0y1u');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','pyprTfik');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','sDSCQ0xZ');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','sWLTct8T');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','voaY3qIx');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','w44rlPHr');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','x9SxkBO4');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','xjKbj2Xk');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','y7GDyr5k');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','ynWdRz3V');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','zETNqi4U');
INSERT INTO "archive_importers" VALUES('Pn3NY28mjfCM','zYbUvdhe');
CREATE TABLE archive_names (
	player VARCHAR NOT NULL, 
	words VARCHAR NOT NULL, 
	loose_words VARCHAR NOT NULL, 
	PRIMARY KEY (player, words)
)
 WITHOUT ROWID

;
INSERT INTO "archive_names" VALUES('IiSLT9JgTE1x',' cy ',' cy ');
INSERT INTO "archive_names" VALUES('Nc3AV3RXQaqj',' di ',' di ');
INSERT INTO "archive_names" VALUES('Pn3NY28mjfCM',' ada ',' ada ');
INSERT INTO "archive_names" VALUES('fRVZOlhH6uex',' zoe ',' zoe ');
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
INSERT INTO "archive_players" VALUES('Pn3NY28mjfCM',1798519537895,1,0);
INSERT INTO "archive_players" VALUES('fRVZOlhH6uex',1798519537895,1,1);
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
INSERT INTO "archive_players" VALUES('Pn3NY28mjfCM',1798519561499,102,0);
INSERT INTO "archive_players" VALUES('fRVZOlhH6uex',1798519561499,102,1);
INSERT INTO "archive_players" VALUES('IiSLT9JgTE1x',1798519562535,103,0);
INSERT INTO "archive_players" VALUES('Nc3AV3RXQaqj',1798519562535,103,1);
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
INSERT INTO "challenges" VALUES('LKzQIBKK','Pn3NY28mjfCM','fRVZOlhH6uex','{"id":"LKzQIBKK","challenger":{"id":"Pn3NY28mjfCM","name":"Ada","kind":"account"},"opponent":{"id":"fRVZOlhH6uex","name":"Zoë","kind":"account"},"terms":{"game":"chess","options":{},"clock":{"days_per_move":3},"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"seat":null,"drawn_seat":1,"rating":1500,"rating_range":null,"until_unix_ms":1799729138255,"status":"open","reason":null,"people_only":false,"is_set_aside":false}','open',1000000000000000);
INSERT INTO "challenges" VALUES('XsNq8vVn','Pn3NY28mjfCM','fRVZOlhH6uex','{"id":"XsNq8vVn","challenger":{"id":"Pn3NY28mjfCM","name":"Ada","kind":"account"},"opponent":{"id":"fRVZOlhH6uex","name":"Zoë","kind":"account"},"terms":{"game":"gomoku","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"seat":null,"drawn_seat":0,"rating":1500,"rating_range":null,"until_unix_ms":1798519538682,"status":"declined","reason":"generic","people_only":false,"is_set_aside":false}','declined',1000000000000000);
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
INSERT INTO "chat" VALUES('tQXTaP5l',1,'Pn3NY28mjfCM','players','good luck ♞');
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
INSERT INTO "entrants" VALUES('CZEs3uSG','fbbp3jev','Pn3NY28mjfCM',NULL,1,1500,'7C','hc9AckOwdHfZ','in','{}',NULL,NULL);
INSERT INTO "entrants" VALUES('IwxhgmeK','fbbp3jev','fRVZOlhH6uex',NULL,2,1500,NULL,NULL,'in','{}',NULL,NULL);
INSERT INTO "entrants" VALUES('krNscGgB','fbbp3jev',NULL,'Émile Roux',3,NULL,NULL,NULL,'in','{}',NULL,NULL);
INSERT INTO "entrants" VALUES('tLkV034R','fbbp3jev',NULL,'Ivy Lane',4,NULL,NULL,NULL,'in','{}',NULL,NULL);
INSERT INTO "entrants" VALUES('ULqC9dwy','Q6Ts72j1','IiSLT9JgTE1x',NULL,1,1500,NULL,NULL,'in','{}',NULL,NULL);
INSERT INTO "entrants" VALUES('5kqn6Z6m','Q6Ts72j1','Nc3AV3RXQaqj',NULL,2,1500,NULL,NULL,'in','{}',NULL,NULL);
CREATE TABLE groups (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	created_unix_ms BIGINT NOT NULL, 
	lesson VARCHAR, 
	lesson_until_unix_ms BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "groups" VALUES('hc9AckOwdHfZ','7C',1798519538311,NULL,NULL);
CREATE TABLE heard (
	player_id VARCHAR NOT NULL, 
	subject_id VARCHAR NOT NULL, 
	unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (player_id, subject_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "heard" VALUES('fRVZOlhH6uex','XsNq8vVn',1798519538681);
INSERT INTO "heard" VALUES('Pn3NY28mjfCM','XsNq8vVn',1798519538706);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	unix_ms BIGINT NOT NULL, 
	play_ms BIGINT NOT NULL, 
	paused_until_unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,1798519574556,38143,1798519534833);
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
INSERT INTO "homework" VALUES('de5ff1a1d78e5442','hc9AckOwdHfZ','yIffmTzAXiSy','Back rows',2,1798519547318,NULL);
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
INSERT INTO "list_receipts" VALUES('1c0c7276fb02a36f143623e638d0480bad5ac135a020671ed591bd92fc57d25b','kQWHsrwcChPFCBW967ogw2HX21nLVpf0',1798519538355);
CREATE TABLE log (
	table_id VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	at_ms BIGINT NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (table_id, seq), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "log" VALUES('KcImLGZ9',1,1482,'[{"terms":{"game":"chess","options":{},"clock":{"initial_s":300,"increment_s":2},"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":true,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519537895,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"Pn3NY28mjfCM","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('KcImLGZ9',3,1514,'[{"seat":1,"player":{"id":"fRVZOlhH6uex","name":"Zoë","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('KcImLGZ9',4,1569,'[{"seat":0,"move":"f3","sent":"f3","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('KcImLGZ9',5,1585,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('KcImLGZ9',6,1594,'[{"seat":0,"move":"g4","sent":"g4","clock_ms":301991,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('KcImLGZ9',7,1625,'[{"seat":1,"move":"Qh4#","sent":"Qh4#","clock_ms":301969,"lag_ms":0,"type":"moved"},{"winner":1,"reason":"checkmate","type":"ended"}]');
INSERT INTO "log" VALUES('tQXTaP5l',1,1659,'[{"terms":{"game":"chess","options":{},"clock":{"initial_s":300,"increment_s":2},"takebacks":false,"invitation":"Xuvw1ZuDDoLi","pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519538072,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"Pn3NY28mjfCM","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('tQXTaP5l',3,1690,'[{"seat":1,"player":{"id":"7kkMLGykHyGM","name":"Gus","kind":"guest"},"type":"joined"}]');
INSERT INTO "log" VALUES('tQXTaP5l',4,1730,'[{"seat":0,"move":"e4","sent":"e4","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('tQXTaP5l',5,1745,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('tQXTaP5l',6,1764,'[{"seat":0,"move":"Nf3","sent":"Nf3","clock_ms":301981,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('0ElukKrX',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541155,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 8\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 8","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('0cfIhpP9',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541188,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 58\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 58","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('173LuwRH',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541175,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 50\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 50","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('1BTGAiJc',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541193,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 73\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 73","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('1DFS15VX',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541173,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 24\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 24","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('1MBkLTiV',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541192,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 65\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 65","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('2CE5hVXy',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541175,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 49\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 49","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('2l74zclY',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541175,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 52\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 52","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('3SzZvaMj',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541193,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 75\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 75","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('3aWdYVRu',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541194,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 86\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 86","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('55olBC1g',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541195,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 95\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 95","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('5MyE2Tm5',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541155,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 10\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 10","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('5YbuR2X7',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541155,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 13\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 13","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('5ZJMSJcy',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541155,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 16\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 16","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('5vXRFQl0',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541189,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 59\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 59","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('67Lyg6rF',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541155,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 15\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 15","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('68ve9dfw',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541174,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 41\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 41","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('6vvC2Hgf',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541194,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 82\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 82","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('84A8nDwx',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541154,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 1\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 1","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('9tpTW1hq',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541194,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 83\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 83","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('A8CqKEHj',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541174,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 37\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 37","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('As0Cafew',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541173,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 27\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 27","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('BO5PHdqV',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541193,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 72\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 72","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('BnXi0CUp',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541189,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 62\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 62","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('BqKBTzqC',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541195,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 92\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 92","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('CSj5lIPA',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541175,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 53\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 53","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('CUZs25K4',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541154,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 6\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 6","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('EgR6B7Qn',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541195,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 97\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 97","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('GEhj1Nze',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541175,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 51\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 51","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('GFynKRr7',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541156,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 18\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 18","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('HVO4qh4s',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541174,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 31\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 31","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('HnpGzz2O',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541189,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 64\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 64","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Ie4qLrEc',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541155,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 12\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 12","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('JJsPJMc2',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541193,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 69\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 69","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('JxjViXks',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541195,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 91\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 91","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('KVmYMTjA',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541193,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 71\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 71","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('KoLJceef',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541195,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 96\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 96","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('LoubTQ5q',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541194,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 77\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 77","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('LutZxfsy',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541195,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 93\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 93","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('MmRfnXVK',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541154,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 4\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 4","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('N796dg7A',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541194,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 79\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 79","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('NPZnPq1O',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541195,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 94\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 94","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('NUxVgS0m',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541173,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 26\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 26","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('NxByzPOz',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541194,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 78\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 78","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('P9hlbxAk',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541156,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 19\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 19","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('PL0a3mGH',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541156,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 23\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 23","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('QQ8YXjNP',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541174,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 36\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 36","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('QnTRsyg6',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541155,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 11\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 11","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('QqwkSL3z',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541174,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 40\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 40","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('RGXDjkfj',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541175,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 44\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 44","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('RIHx2MXJ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541176,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 54\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 54","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('RSkCSWH2',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541173,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 28\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 28","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('RhoBHhop',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541194,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 76\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 76","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('SKsUCSPj',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541154,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 3\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 3","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('SSw8wHwD',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541156,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 22\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 22","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('SrbnN5kq',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541175,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 47\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 47","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('TCcSlnw0',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541176,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 55\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 55","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('TxMU3S7K',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541174,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 39\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 39","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('U2zk1nP8',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541194,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 80\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 80","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('UFttg4gk',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541193,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 74\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 74","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('WYxg1WFb',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541174,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 38\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 38","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('WrHnu9f9',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541154,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 7\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 7","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('WsZeuMAk',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541193,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 66\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 66","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('XK0aMxIq',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541196,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 99\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 99","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('ZRgVoDSW',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541195,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 88\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 88","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('ZYP3GB2u',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541154,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 2\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 2","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('ZpokYidI',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541175,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 48\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 48","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('a48LIs2A',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541175,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 43\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 43","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('aDUqni2I',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541155,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 9\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 9","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('aHupVYk8',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541195,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 87\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 87","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('cR7JNGzW',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541174,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 34\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 34","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('dbOYBY1C',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541174,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 33\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 33","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('ddWifPa3',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541175,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 42\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 42","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('eQ63ESJg',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541176,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 57\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 57","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('eY67I3YM',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541154,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 5\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 5","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('fPDeHqze',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541189,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 60\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 60","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('gIrJIbOr',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541173,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 30\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 30","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('gby8ckfW',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541153,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 0\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 0","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('hUNm9zR2',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541175,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 46\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 46","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('j8NaZFEb',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541176,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 56\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 56","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('k4fzjWy2',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541156,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 17\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 17","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('lYbco6WR',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541193,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 68\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 68","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('m64pOCJq',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541173,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 25\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 25","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('m8CElfi2',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541189,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 63\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 63","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('mNFvRdhk',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541195,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 98\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 98","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('npVwLAcp',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541156,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 21\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 21","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('oWJzfYab',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541194,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 84\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 84","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('oWtvhzv0',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541173,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 29\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 29","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('pssn0y1u',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541175,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 45\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 45","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('pyprTfik',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541189,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 61\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 61","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('sDSCQ0xZ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541194,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 85\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 85","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('sWLTct8T',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541174,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 35\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 35","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('voaY3qIx',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541195,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 89\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 89","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('w44rlPHr',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541194,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 81\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 81","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('x9SxkBO4',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541193,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 67\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 67","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('xjKbj2Xk',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541156,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 20\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 20","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('y7GDyr5k',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541195,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 90\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 90","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('ynWdRz3V',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541155,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 14\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 14","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('zETNqi4U',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541193,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 70\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 70","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('zYbUvdhe',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519541174,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 32\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 32","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"Pn3NY28mjfCM","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('CwL8P8TG',1,25087,'[{"terms":{"game":"chess960","options":{"number":518},"clock":{"days_per_move":3},"takebacks":true,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519561499,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"Pn3NY28mjfCM","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('CwL8P8TG',3,25117,'[{"seat":1,"player":{"id":"fRVZOlhH6uex","name":"Zoë","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('CwL8P8TG',4,25177,'[{"seat":0,"move":"e4","sent":"e4","clock_ms":259200000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('CwL8P8TG',5,25205,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":259200000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('CwL8P8TG',6,25231,'[{"seat":0,"offer":"draw","type":"offered"}]');
INSERT INTO "log" VALUES('CwL8P8TG',7,25262,'[{"seat":1,"offer":"draw","type":"declined"}]');
INSERT INTO "log" VALUES('CwL8P8TG',8,25285,'[{"seat":0,"offer":"takeback","type":"offered"}]');
INSERT INTO "log" VALUES('CwL8P8TG',9,25321,'[{"plies":2,"type":"took_back"}]');
INSERT INTO "log" VALUES('CwL8P8TG',10,25342,'[{"seat":0,"reason":"resignation","type":"withdrew"},{"winner":1,"reason":"resignation","type":"ended"}]');
INSERT INTO "log" VALUES('CwL8P8TG',12,25370,'[{"seat":1,"offer":"rematch","type":"offered"}]');
INSERT INTO "log" VALUES('CwL8P8TG',13,25417,'[{"table_id":"Ln0i3uhJ","type":"rematched"}]');
INSERT INTO "log" VALUES('Ln0i3uhJ',1,25427,'[{"terms":{"game":"chess960","options":{"number":518},"clock":{"days_per_move":3},"takebacks":true,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":{"kind":"series","id":"CwL8P8TG"},"no_show_ms":null,"moves":[]},"unix_ms":1798519561840,"score":[1.0,0.0],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"fRVZOlhH6uex","name":"Zoë","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"Pn3NY28mjfCM","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('RvR5F2k6',1,25466,'[{"terms":{"game":"line","options":{"seats":3,"gravity":true},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519561872,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"Pn3NY28mjfCM","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('RvR5F2k6',3,25500,'[{"seat":1,"player":{"id":"fRVZOlhH6uex","name":"Zoë","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('RvR5F2k6',4,25521,'[{"seat":2,"player":{"id":"7kkMLGykHyGM","name":"Gus","kind":"guest"},"type":"joined"}]');
INSERT INTO "log" VALUES('RvR5F2k6',5,25570,'[{"seat":0,"move":"1","sent":"1","clock_ms":null,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('RvR5F2k6',6,25583,'[{"seat":1,"move":"2","sent":"2","clock_ms":null,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('RvR5F2k6',7,25593,'[{"seat":2,"move":"3","sent":"3","clock_ms":null,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('RvR5F2k6',8,25604,'[{"seat":1,"reason":"resignation","type":"withdrew"}]');
INSERT INTO "log" VALUES('n38cRxCm',1,25626,'[{"terms":{"game":"connect4","options":{},"clock":null,"takebacks":true,"invitation":null,"pass_and_play":false,"computer":2,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519562039,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"Pn3NY28mjfCM","name":"Ada","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"computer-1","name":"Computer, level 2","kind":"computer"},"type":"joined"}]');
INSERT INTO "log" VALUES('hyF78daT',1,25637,'[{"terms":{"game":"gomoku","options":{},"clock":null,"takebacks":true,"invitation":null,"pass_and_play":true,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519562050,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"Pn3NY28mjfCM","name":"Ada","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"Pn3NY28mjfCM","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('eT9CIfwK',1,25743,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":true,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":["no_abort"],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519562156,"score":[],"vacancy":{"opener_id":"Pn3NY28mjfCM","life_ms":86400000,"reserved":[]},"type":"opened"}]');
INSERT INTO "log" VALUES('En1cavOO',1,26123,'[{"terms":{"game":"chess","options":{},"clock":{"initial_s":600,"increment_s":0,"delay_s":5,"bronstein_s":0,"stages":[],"seats_s":[]},"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null,"no_show_ms":null,"moves":[]},"unix_ms":1798519562535,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"IiSLT9JgTE1x","name":"Cy","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('En1cavOO',3,26157,'[{"seat":1,"player":{"id":"Nc3AV3RXQaqj","name":"Di","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('En1cavOO',4,26211,'[{"seat":0,"move":"e4","sent":"e4","clock_ms":600000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('En1cavOO',5,26238,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":600000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('En1cavOO',6,26269,'[{"seat":0,"seconds":15,"type":"gave_time"}]');
INSERT INTO "log" VALUES('yocLJlDg',1,26403,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":["no_abort","no_rematch"],"origin":{"kind":"tournament","id":"Q6Ts72j1"},"no_show_ms":1000,"moves":[]},"unix_ms":1798519562812,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"IiSLT9JgTE1x","name":"Cy","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"Nc3AV3RXQaqj","name":"Di","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('yocLJlDg',4,27464,'[{"seat":0,"type":"excused"}]');
INSERT INTO "log" VALUES('yocLJlDg',5,27510,'[{"winner":null,"reason":"aborted","type":"ended"}]');
INSERT INTO "log" VALUES('En1cavOO',7,27573,'[{"seat":1,"reason":"resignation","type":"withdrew"},{"winner":0,"reason":"resignation","type":"ended"}]');
INSERT INTO "log" VALUES('En1cavOO',9,27599,'[{"seat":1,"offer":"rematch","type":"offered"}]');
INSERT INTO "log" VALUES('En1cavOO',10,37816,'[{"offer":"rematch","type":"lapsed"}]');
CREATE TABLE memberships (
	group_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	teaches BOOLEAN NOT NULL, 
	PRIMARY KEY (group_id, player_id, teaches), 
	FOREIGN KEY(group_id) REFERENCES groups (id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "memberships" VALUES('hc9AckOwdHfZ','zZbnk1lvf8iF',0);
INSERT INTO "memberships" VALUES('hc9AckOwdHfZ','Pn3NY28mjfCM',0);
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
INSERT INTO "mistakes" VALUES('wvxTuKOGTean','Pn3NY28mjfCM','allowed','g4',0,1798519558923);
CREATE TABLE notices (
	topic VARCHAR NOT NULL, 
	number BIGINT NOT NULL, 
	PRIMARY KEY (topic)
);
INSERT INTO "notices" VALUES('the settings',1);
INSERT INTO "notices" VALUES('access of zZbnk1lvf8iF',2);
INSERT INTO "notices" VALUES('access of Pn3NY28mjfCM',3);
INSERT INTO "notices" VALUES('access of D5rzi90M63pf',4);
INSERT INTO "notices" VALUES('yocLJlDg',5);
INSERT INTO "notices" VALUES('news for IiSLT9JgTE1x',6);
INSERT INTO "notices" VALUES('the seating',6);
INSERT INTO "notices" VALUES('news for Nc3AV3RXQaqj',6);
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
INSERT INTO "pairings" VALUES('zdBmAAjI','fbbp3jev',1,1,1,'CZEs3uSG','krNscGgB','1/2-1/2',1,NULL,1,1,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('6oZKt7bO','fbbp3jev',2,1,2,'tLkV034R','IwxhgmeK',NULL,NULL,NULL,1,1,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('T76fcI5C','Q6Ts72j1',1,1,1,'ULqC9dwy','5kqn6Z6m',NULL,NULL,NULL,1,0,NULL,NULL,NULL);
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
INSERT INTO "players" VALUES('yIffmTzAXiSy','Organiser','account','organiser','$argon2id$v=19$m=19456,t=2,p=1$MrSYNTEeOFSzl1FOWsz+hQ$qRS6ttIB2sNLmZELy5iWz+UJJvlJsfTJcXYZoj9b7BQ','active',1,1798519537402,'organiser',0,1798519539141,0);
INSERT INTO "players" VALUES('Pn3NY28mjfCM','Ada','account','ada','$argon2id$v=19$m=19456,t=2,p=1$Tda8FjFONjFWDRjldT1IGQ$CMZhu4V1n5XtZ6Y9I67ECOI9mGTO9DJP+YJk+5mZm+4','active',0,1798519537656,'ada',0,1798519539141,0);
INSERT INTO "players" VALUES('fRVZOlhH6uex','Zoë','account','zoë','$argon2id$v=19$m=19456,t=2,p=1$n4AM4N9a/8MLHPwp4/s/Pw$GgBNf8ulkcQRG5PyeSGHGc1ohC0WDxhUqs/DSHG8Nyo','active',0,1798519537795,'zoe',0,1798519539141,0);
INSERT INTO "players" VALUES('7kkMLGykHyGM','Gus','guest',NULL,NULL,'active',0,1798519537812,NULL,0,1798519539141,0);
INSERT INTO "players" VALUES('zZbnk1lvf8iF','Una Marsh','account','una marsh','$argon2id$v=19$m=19456,t=2,p=1$moA/54dO8QuYWDKwVfm4Hg$Ciy9vbalDv8OEqNyhbQP3W3MVZcA8PWn1fR5NV90wDs','active',0,1798519538355,'marsh una',0,NULL,0);
INSERT INTO "players" VALUES('D5rzi90M63pf','Mal','account','mal','$argon2id$v=19$m=19456,t=2,p=1$3k5Z5Y1wbUQ219V+dpkJ7g$pDcasTsqxRUr7TFS/vv+H1ubu/EAPi8Po17GXOj3l54','banned',0,1798519561405,'mal',0,NULL,0);
INSERT INTO "players" VALUES('IiSLT9JgTE1x','Cy','account','cy','$argon2id$v=19$m=19456,t=2,p=1$aXifDQcrBpXEYLus9nXTaw$oNvd6p3RrJwPDqkYxCBHY3ZTDp+1sz6KepPAVi4IJ00','active',0,1798519562396,'cy',0,1798519563189,0);
INSERT INTO "players" VALUES('Nc3AV3RXQaqj','Di','account','di','$argon2id$v=19$m=19456,t=2,p=1$bwxvGZ48+EMk1TQJcukwNQ$YPYZCR9zmLTS49bvsSiCd2HiWZj8uhNuhxhL4bn/DHE','active',0,1798519562510,'di',0,1798519563189,0);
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
INSERT INTO "positions" VALUES(-9123140002715298458,1798519537895,1,'e5');
INSERT INTO "positions" VALUES(-9122885854517891884,1798519537895,1,'g4');
INSERT INTO "positions" VALUES(-2483751910003031798,1798519537895,1,'');
INSERT INTO "positions" VALUES(-2483744075755579911,1798519537895,1,'Qh4#');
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
INSERT INTO "positions" VALUES(607627004033678434,1798519537895,1,'f3');
INSERT INTO "positions" VALUES(607627004033678434,1798519561499,102,'');
INSERT INTO "positions" VALUES(607627004033678434,1798519562535,103,'e4');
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
INSERT INTO "positions" VALUES(2258124853954938192,1798519562535,103,'e5');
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
INSERT INTO "positions" VALUES(2258164873837650952,1798519562535,103,'');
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
INSERT INTO "puzzle_attempts" VALUES('fRVZOlhH6uex','NQjWopf7xWOO','trying','[["a6"]]',-127,1798519559415);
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
INSERT INTO "puzzle_ratings" VALUES('fRVZOlhH6uex','chess',8.73167112012066468171e+02,1.88139863542614250487e+02,6.00028807616363457633e-02,1,1798519559415);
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
INSERT INTO "puzzles" VALUES('hjdMXMRLpOXe','homework','chess','e8cd07c55bd2d837859821ab',' short ','{"game": "chess", "options": {"fen": "6k1/5ppp/8/8/8/8/5PPP/4RBK1 b - - 0 1"}, "moves": [], "solution": ["h7h6", "e1e8", "g8h7", "f1d3"], "themes": ["short"], "solver_starts": false, "stated_rating": 1200}',NULL,1,'de5ff1a1d78e5442',0,1200.0,250.0,0.06,0);
INSERT INTO "puzzles" VALUES('ZYM8Uqkj39VY','homework','chess','1b5e14e3e6873771c255904d',' mateIn1 ','{"game": "chess", "options": {"fen": "6k1/p4ppp/8/8/8/8/5PPP/3RR1K1 b - - 0 1"}, "moves": [], "solution": ["a7a6", "e1e8"], "themes": ["mateIn1"], "solver_starts": false, "stated_rating": 800}',NULL,1,'de5ff1a1d78e5442',1,800.0,250.0,0.06,0);
INSERT INTO "puzzles" VALUES('NQjWopf7xWOO','club','chess','132679b1864a172ff18251db',' opening mate mateIn1 oneMove ','{"game": "chess", "options": {}, "moves": ["f2f3", "e7e5"], "solution": ["g2g4", "d8h4"], "themes": ["opening", "mate", "mateIn1", "oneMove"], "solver_starts": false, "stated_rating": null}','KcImLGZ9',3,NULL,NULL,9.01264368478607821085e+02,2.25938350286295019497e+02,6.00030077257596300421e-02,1);
INSERT INTO "puzzles" VALUES('wvxTuKOGTean','mistake','chess','132679b1864a172ff18251db',' opening mate mateIn1 oneMove ','{"game": "chess", "options": {}, "moves": ["f2f3", "e7e5"], "solution": ["g2g4", "d8h4"], "themes": ["opening", "mate", "mateIn1", "oneMove"], "solver_starts": false, "stated_rating": null}','KcImLGZ9',3,NULL,NULL,700.0,250.0,0.06,0);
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
INSERT INTO "rating_changes" VALUES('KcImLGZ9','Pn3NY28mjfCM','chess-blitz',1,1500.0,350.0,1.33768910496966168463e+03,1798519538038,0.06);
INSERT INTO "rating_changes" VALUES('KcImLGZ9','fRVZOlhH6uex','chess-blitz',1,1500.0,350.0,1.66231089503033831536e+03,1798519538038,0.06);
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
INSERT INTO "ratings" VALUES('Pn3NY28mjfCM','chess-blitz',1.33768910496966168463e+03,290.318962015522,5.99996745595221259161e-02,1,1798519538038);
INSERT INTO "ratings" VALUES('fRVZOlhH6uex','chess-blitz',1.66231089503033831536e+03,290.318962015522,5.99996745595221259161e-02,1,1798519538038);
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
INSERT INTO "reviews" VALUES('KcImLGZ9',4,'fRVZOlhH6uex',1798519547571,NULL,NULL,NULL,0,100,'{"moves":[{"move":"f2f3","seat":0,"judgement":"mistake","best":"e2e4","line":["e2e4","c7c5","g1f3","b8c6","f1b5","d7d6","e1g1","e7e5","f1e1","f8e7","c2c3"],"refutation":["e7e5","e2e4","d7d5","e4d5","d8d5","b1c3","d5e6","d1e2","b8c6","e1d1","g8f6","e2f2","f8b4","a2a3","b4c3","b2c3"],"lost":10.78,"score_cp":-92,"mate":null,"reason":null},{"move":"e7e5","seat":1,"judgement":null,"best":"e7e5","line":["e7e5","e2e4","d7d5","e4d5","d8d5","b1c3","d5e6","d1e2","b8c6","e1d1","g8f6","e2f2","f8b4","a2a3","b4c3","b2c3"],"refutation":["e2e4","d7d5","e4d5","d8d5","b1c3","d5e6","g2g3","b8c6","f1h3","f7f5"],"lost":0.0,"score_cp":92,"mate":null,"reason":null},{"move":"g2g4","seat":0,"judgement":"blunder","best":"e2e4","line":["e2e4","d7d5","e4d5","d8d5","b1c3","d5e6","g2g3","b8c6","f1h3","f7f5"],"refutation":["d8h4"],"lost":39.16,"score_cp":null,"mate":-1,"reason":{"key":"allows_mate","params":{"moves":1},"text":"This allows mate in 1."}},{"move":"d8h4","seat":1,"judgement":null,"best":"d8h4","line":["d8h4"],"refutation":[],"lost":0.0,"score_cp":null,"mate":1,"reason":null}],"accuracy":[38.5,100.0],"chances":[52.4,41.6,41.6,2.5,0.0]}');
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
INSERT INTO "seats" VALUES('tQXTaP5l','7kkMLGykHyGM','playing',1798519538103);
INSERT INTO "seats" VALUES('RvR5F2k6','7kkMLGykHyGM','playing',1798519561934);
INSERT INTO "seats" VALUES('yocLJlDg','IiSLT9JgTE1x','void',1798519562817);
INSERT INTO "seats" VALUES('En1cavOO','IiSLT9JgTE1x','won',1798519562536);
INSERT INTO "seats" VALUES('En1cavOO','Nc3AV3RXQaqj','lost',1798519562570);
INSERT INTO "seats" VALUES('yocLJlDg','Nc3AV3RXQaqj','void',1798519562817);
INSERT INTO "seats" VALUES('KcImLGZ9','Pn3NY28mjfCM','lost',1798519537895);
INSERT INTO "seats" VALUES('CwL8P8TG','Pn3NY28mjfCM','lost',1798519561500);
INSERT INTO "seats" VALUES('tQXTaP5l','Pn3NY28mjfCM','playing',1798519538072);
INSERT INTO "seats" VALUES('Ln0i3uhJ','Pn3NY28mjfCM','playing',1798519561841);
INSERT INTO "seats" VALUES('RvR5F2k6','Pn3NY28mjfCM','playing',1798519561879);
INSERT INTO "seats" VALUES('n38cRxCm','Pn3NY28mjfCM','playing',1798519562039);
INSERT INTO "seats" VALUES('hyF78daT','Pn3NY28mjfCM','playing',1798519562051);
INSERT INTO "seats" VALUES('RvR5F2k6','fRVZOlhH6uex','out',1798519561913);
INSERT INTO "seats" VALUES('Ln0i3uhJ','fRVZOlhH6uex','playing',1798519561841);
INSERT INTO "seats" VALUES('KcImLGZ9','fRVZOlhH6uex','won',1798519537927);
INSERT INTO "seats" VALUES('CwL8P8TG','fRVZOlhH6uex','won',1798519561530);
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
INSERT INTO "shared_answers" VALUES('hc9AckOwdHfZ','Pn3NY28mjfCM','e2e4','e4');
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
INSERT INTO "shared_boards" VALUES('hc9AckOwdHfZ','5eJyyVBVvo2u','yIffmTzAXiSy',1,1798521338586,'{"game":"chess","options":{},"moves":[],"marks":[],"viewpoint":0,"position":{"view":{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","check":false,"last_move":null},"turn":0,"legal_moves":["a2a3","a2a4","b2b3","b2b4","c2c3","c2c4","d2d3","d2d4","e2e3","e2e4","f2f3","f2f4","g2g3","g2g4","h2h3","h2h4","b1a3","b1c3","g1f3","g1h3"],"outcome":null,"move":null,"notation":null}}',1,'["chess", {}, []]',NULL,0);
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
INSERT INTO "staff_log" VALUES(1,1798519537472,'yIffmTzAXiSy','settings_changed',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(2,1798519538311,'yIffmTzAXiSy','group_made',NULL,'hc9AckOwdHfZ',NULL);
INSERT INTO "staff_log" VALUES(3,1798519538355,'yIffmTzAXiSy','enrolled','zZbnk1lvf8iF',NULL,NULL);
INSERT INTO "staff_log" VALUES(4,1798519538355,'yIffmTzAXiSy','member_added','zZbnk1lvf8iF','hc9AckOwdHfZ',NULL);
INSERT INTO "staff_log" VALUES(5,1798519538503,'yIffmTzAXiSy','member_added','Pn3NY28mjfCM','hc9AckOwdHfZ',NULL);
INSERT INTO "staff_log" VALUES(6,1798519547318,'yIffmTzAXiSy','homework_set',NULL,'hc9AckOwdHfZ',NULL);
INSERT INTO "staff_log" VALUES(7,1798519559516,'yIffmTzAXiSy','tournament_made',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(8,1798519561126,'yIffmTzAXiSy','tournament_result',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(9,1798519561470,'yIffmTzAXiSy','status_banned','D5rzi90M63pf',NULL,NULL);
INSERT INTO "staff_log" VALUES(10,1798519562710,'yIffmTzAXiSy','tournament_made',NULL,NULL,NULL);
INSERT INTO "staff_log" VALUES(11,1798519563929,'yIffmTzAXiSy','tournament_finished',NULL,NULL,NULL);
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
INSERT INTO "studies" VALUES('IvhiaByh','Pn3NY28mjfCM',NULL,'',1,1798519546905);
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
INSERT INTO "study_chapters" VALUES('c3Tsr1hzeRzD','IvhiaByh',1,1,'','chess',NULL,456,'{"name":"","game":"chess","options":{},"tags":{"Result":"*"},"nodes":[{"id":0,"parent":null,"move":null,"notation":null,"seat":null,"comment":"","signs":[],"marks":[]},{"id":1,"parent":0,"move":"e2e4","notation":"e4","seat":0,"comment":"Réti","signs":[],"marks":[]},{"id":2,"parent":1,"move":"e7e5","notation":"e5","seat":1,"comment":"","signs":[],"marks":[]},{"id":3,"parent":1,"move":"c7c5","notation":"c5","seat":1,"comment":"","signs":[],"marks":[]}]}');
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
INSERT INTO "tables" VALUES('KcImLGZ9',1798519537895,8,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('tQXTaP5l',1798519538072,6,'7kkMLGykHyGM',303264,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('0ElukKrX',1798519541155,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('0cfIhpP9',1798519541188,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('173LuwRH',1798519541175,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('1BTGAiJc',1798519541193,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('1DFS15VX',1798519541173,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('1MBkLTiV',1798519541192,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('2CE5hVXy',1798519541175,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('2l74zclY',1798519541175,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('3SzZvaMj',1798519541193,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('3aWdYVRu',1798519541194,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('55olBC1g',1798519541195,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('5MyE2Tm5',1798519541155,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('5YbuR2X7',1798519541155,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('5ZJMSJcy',1798519541155,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('5vXRFQl0',1798519541189,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('67Lyg6rF',1798519541155,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('68ve9dfw',1798519541174,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('6vvC2Hgf',1798519541194,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('84A8nDwx',1798519541154,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('9tpTW1hq',1798519541194,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('A8CqKEHj',1798519541174,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('As0Cafew',1798519541173,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('BO5PHdqV',1798519541193,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('BnXi0CUp',1798519541189,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('BqKBTzqC',1798519541195,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('CSj5lIPA',1798519541175,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('CUZs25K4',1798519541154,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('EgR6B7Qn',1798519541195,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('GEhj1Nze',1798519541175,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('GFynKRr7',1798519541156,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('HVO4qh4s',1798519541174,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('HnpGzz2O',1798519541189,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Ie4qLrEc',1798519541155,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('JJsPJMc2',1798519541193,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('JxjViXks',1798519541195,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('KVmYMTjA',1798519541193,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('KoLJceef',1798519541195,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('LoubTQ5q',1798519541194,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('LutZxfsy',1798519541195,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('MmRfnXVK',1798519541154,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('N796dg7A',1798519541194,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('NPZnPq1O',1798519541195,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('NUxVgS0m',1798519541173,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('NxByzPOz',1798519541194,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('P9hlbxAk',1798519541156,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('PL0a3mGH',1798519541156,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('QQ8YXjNP',1798519541174,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('QnTRsyg6',1798519541155,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('QqwkSL3z',1798519541174,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('RGXDjkfj',1798519541175,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('RIHx2MXJ',1798519541176,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('RSkCSWH2',1798519541173,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('RhoBHhop',1798519541194,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('SKsUCSPj',1798519541154,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('SSw8wHwD',1798519541156,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('SrbnN5kq',1798519541175,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('TCcSlnw0',1798519541176,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('TxMU3S7K',1798519541174,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('U2zk1nP8',1798519541194,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('UFttg4gk',1798519541193,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('WYxg1WFb',1798519541174,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('WrHnu9f9',1798519541154,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('WsZeuMAk',1798519541193,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('XK0aMxIq',1798519541196,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('ZRgVoDSW',1798519541195,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('ZYP3GB2u',1798519541154,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('ZpokYidI',1798519541175,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('a48LIs2A',1798519541175,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('aDUqni2I',1798519541155,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('aHupVYk8',1798519541195,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('cR7JNGzW',1798519541174,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('dbOYBY1C',1798519541174,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('ddWifPa3',1798519541175,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('eQ63ESJg',1798519541176,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('eY67I3YM',1798519541154,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('fPDeHqze',1798519541189,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('gIrJIbOr',1798519541173,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('gby8ckfW',1798519541153,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('hUNm9zR2',1798519541175,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('j8NaZFEb',1798519541176,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('k4fzjWy2',1798519541156,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('lYbco6WR',1798519541193,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('m64pOCJq',1798519541173,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('m8CElfi2',1798519541189,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('mNFvRdhk',1798519541195,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('npVwLAcp',1798519541156,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('oWJzfYab',1798519541194,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('oWtvhzv0',1798519541173,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('pssn0y1u',1798519541175,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('pyprTfik',1798519541189,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('sDSCQ0xZ',1798519541194,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('sWLTct8T',1798519541174,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('voaY3qIx',1798519541195,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('w44rlPHr',1798519541194,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('x9SxkBO4',1798519541193,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('xjKbj2Xk',1798519541156,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('y7GDyr5k',1798519541195,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('ynWdRz3V',1798519541155,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('zETNqi4U',1798519541193,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('zYbUvdhe',1798519541174,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('CwL8P8TG',1798519561499,13,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Ln0i3uhJ',1798519561840,3,'fRVZOlhH6uex',259225427,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('RvR5F2k6',1798519561872,8,'Pn3NY28mjfCM',604825593,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('n38cRxCm',1798519562039,3,'Pn3NY28mjfCM',625626,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('hyF78daT',1798519562050,3,'Pn3NY28mjfCM',625637,NULL,'unlisted',NULL);
INSERT INTO "tables" VALUES('eT9CIfwK',1798519562156,1,NULL,86425743,NULL,'unlisted',NULL);
INSERT INTO "tables" VALUES('En1cavOO',1798519562535,10,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('yocLJlDg',1798519562812,5,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "tokens" VALUES('50aa6f940b975c1e3b1afdc635b27e5e2a3df9c8afd7e45a0a547d43be6a49fa','yW8K0hD0wO3Z','yIffmTzAXiSy',NULL,NULL,1798519537402,1000000000000000);
INSERT INTO "tokens" VALUES('90c790853585f04cedf28348e04c44589fa038b2112682d89c78a1bb58210f04','Bv1MbuANGGfr','Pn3NY28mjfCM',NULL,NULL,1798519537656,1000000000000000);
INSERT INTO "tokens" VALUES('e7d7ccc1adbbd2a421a5340f78ddcc41089465debce6a7eabc8ed7103df230de','fxbckdrZvpgf','fRVZOlhH6uex',NULL,NULL,1798519537795,1000000000000000);
INSERT INTO "tokens" VALUES('1837d0e78afbcea35c6925949ef7c35b90b7ae963a6880e8bd2c4b7163fda692','hqwLkoyJ9YWu','7kkMLGykHyGM',NULL,NULL,1798519537812,1000000000000000);
INSERT INTO "tokens" VALUES('832a0bdbe07ed7d52fd16198a02c9ae7a2b51fdb59b19a03b9061c367e4ff6df','7hFcstIpZq88','Pn3NY28mjfCM','test','board:play,bot:play,challenge:read,challenge:write',1798519537859,1000000000000000);
INSERT INTO "tokens" VALUES('1cb22d1c12965ba83dd477dfbfccdb4f643c86e9ab8bf40203c558be60108409','JL4b9PfyVqlJ','IiSLT9JgTE1x',NULL,NULL,1798519562396,1000000000000000);
INSERT INTO "tokens" VALUES('ebc04cdc545be8f1360cd1dd50d7b3f6af9e8a8dc78921810fe01a10b1585249','y4YABEAMMJDx','Nc3AV3RXQaqj',NULL,NULL,1798519562510,1000000000000000);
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
INSERT INTO "tournaments" VALUES('fbbp3jev','Winter Open',NULL,0,'yIffmTzAXiSy','{"format":"swiss","rounds":3,"minutes":null,"tiebreaks":["BH/C1","BH","SB","DE"],"keep_apart":false,"black_starts":false,"cycles":1,"any_order":false,"streaks":false,"reach":3,"best":3}','{"game":"chess","options":{},"clock":null,"rated":false,"over_the_board":true,"open_entry":true,"break_s":null,"first_move_s":null,"imported":false}','running',1,NULL,0,NULL,6,1798519559516,1798519560886,NULL,NULL);
INSERT INTO "tournaments" VALUES('Q6Ts72j1','Winter Open',NULL,0,'yIffmTzAXiSy','{"format":"swiss","rounds":1,"minutes":null,"tiebreaks":["BH/C1","BH","SB","DE"],"keep_apart":false,"black_starts":false,"cycles":1,"any_order":false,"streaks":false,"reach":3,"best":3}','{"game":"chess","options":{},"clock":null,"rated":false,"over_the_board":false,"open_entry":true,"break_s":null,"first_move_s":1,"imported":false}','finished',1,NULL,0,NULL,4,1798519562710,1798519562818,1798519563927,NULL);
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
CREATE INDEX ix_staff_log_player_id ON staff_log (player_id);
CREATE INDEX ix_staff_log_actor_id ON staff_log (actor_id);
CREATE INDEX ix_heard_unix_ms ON heard (unix_ms);
CREATE INDEX ix_archive_players_number ON archive_players (number);
CREATE INDEX ix_archive_importers_table_id ON archive_importers (table_id);
CREATE INDEX ix_tournaments_creator_id ON tournaments (creator_id);
CREATE INDEX ix_tournaments_group_id ON tournaments (group_id);
CREATE INDEX ix_tournaments_running ON tournaments (id) WHERE status = 'running';
CREATE INDEX ix_entrants_player_id ON entrants (player_id);
CREATE UNIQUE INDEX ix_entrants_tournament ON entrants (tournament_id, player_id);
CREATE INDEX ix_pairings_first_id ON pairings (first_id);
CREATE INDEX ix_pairings_table_id ON pairings (table_id);
CREATE INDEX ix_pairings_record_id ON pairings (record_id);
CREATE INDEX ix_pairings_second_id ON pairings (second_id);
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
CREATE INDEX ix_puzzles_fingerprint ON puzzles (fingerprint);
CREATE INDEX ix_puzzles_homework_id ON puzzles (homework_id);
CREATE INDEX ix_puzzles_table_id ON puzzles (table_id);
CREATE INDEX ix_mistakes_player_id ON mistakes (player_id);
CREATE INDEX ix_puzzle_attempts_puzzle_id ON puzzle_attempts (puzzle_id);
CREATE INDEX ix_puzzles_rating ON puzzles (kind, game, rating);
COMMIT;
