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
INSERT INTO "archive" VALUES(1,'2cfRgOPF',1798509830531,'chess','1',1,'3a6b10df53eb5d406dd20700',NULL,NULL,'{"id":"2cfRgOPF","game":"chess","clock":{"initial_s":300,"increment_s":2},"rated":true,"seats":[{"id":"wekTV7022cUU","name":"Zoë","kind":"account"},{"id":"XpWWIvA7Rlo8","name":"Ada","kind":"account"}],"outcome":{"winner":1,"reason":"checkmate"},"plies":4,"date":"2026-12-29","event":null}');
INSERT INTO "archive" VALUES(2,'B0NhZzzx',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b269606d16da294f1d74a28d','XpWWIvA7Rlo8','{"id":"B0NhZzzx","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 0","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(3,'Rmwt1WMy',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','cdd069b31a570c2ba6f4b088','XpWWIvA7Rlo8','{"id":"Rmwt1WMy","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 1","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(4,'NhVB0yr8',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ccb0f679363912c2b99432fb','XpWWIvA7Rlo8','{"id":"NhVB0yr8","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 2","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(5,'lhNsIvv9',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9b129abc62ea357778c38810','XpWWIvA7Rlo8','{"id":"lhNsIvv9","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 3","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(6,'2Eabe446',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6e70152064dbd24a96b79087','XpWWIvA7Rlo8','{"id":"2Eabe446","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 4","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(7,'V3QQ2rPq',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b3a84c08cf650f4f251d33a2','XpWWIvA7Rlo8','{"id":"V3QQ2rPq","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 5","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(8,'nKTNxpjY',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4ec7275be2675fb5f4913187','XpWWIvA7Rlo8','{"id":"nKTNxpjY","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 6","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(9,'W7OJANkZ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4dfc7c014d1987535a9cb431','XpWWIvA7Rlo8','{"id":"W7OJANkZ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 7","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(10,'Xh5lOJ0U',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','dc12197949bd3b4d8fbaf21d','XpWWIvA7Rlo8','{"id":"Xh5lOJ0U","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 8","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(11,'1HDYMAxU',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','c8f1917a476eb9367b3ff647','XpWWIvA7Rlo8','{"id":"1HDYMAxU","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 9","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(12,'64RgFIEo',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9be9f35177a495f336c1f106','XpWWIvA7Rlo8','{"id":"64RgFIEo","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 10","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(13,'WF8BCK8m',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6c2f1b54ad13a75f5b6d0515','XpWWIvA7Rlo8','{"id":"WF8BCK8m","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 11","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(14,'MUNvdon3',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','652198763d8a595140840b09','XpWWIvA7Rlo8','{"id":"MUNvdon3","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 12","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(15,'J7J3TKeX',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','737b67babaeb22bbdc193309','XpWWIvA7Rlo8','{"id":"J7J3TKeX","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 13","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(16,'K7QFe8lf',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','04354bf982283e4839ab53fa','XpWWIvA7Rlo8','{"id":"K7QFe8lf","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 14","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(17,'p4sJ0oE3',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7d7815738ac34afc5ed252a5','XpWWIvA7Rlo8','{"id":"p4sJ0oE3","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 15","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(18,'wSbKzLAu',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ab108f8cba3231f1a098a029','XpWWIvA7Rlo8','{"id":"wSbKzLAu","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 16","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(19,'tNJaZvp5',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','619504660bedb03a050e7684','XpWWIvA7Rlo8','{"id":"tNJaZvp5","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 17","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(20,'3MoBtC4K',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8f8e0a8cde205135c32758d8','XpWWIvA7Rlo8','{"id":"3MoBtC4K","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 18","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(21,'oZs3nJW7',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','20a443e7044fa71d1d295bbc','XpWWIvA7Rlo8','{"id":"oZs3nJW7","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 19","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(22,'4is5Nz5K',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0535914ca7427c5f07a34231','XpWWIvA7Rlo8','{"id":"4is5Nz5K","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 20","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(23,'FGKv5PcE',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','c39005e503ea29845e150cff','XpWWIvA7Rlo8','{"id":"FGKv5PcE","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 21","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(24,'uaJN1O9n',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','49b828c711f3b06ffc364485','XpWWIvA7Rlo8','{"id":"uaJN1O9n","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 22","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(25,'qHxeDo3l',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6a663f4b6a2048a1098af0c2','XpWWIvA7Rlo8','{"id":"qHxeDo3l","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 23","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(26,'46a79f3R',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0a478a90081af297c1890468','XpWWIvA7Rlo8','{"id":"46a79f3R","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 24","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(27,'TcTunMEI',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','edb0179d01f242dc52b024a5','XpWWIvA7Rlo8','{"id":"TcTunMEI","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 25","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(28,'fRqq1Fsq',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','3595d107eec093a0b54450b5','XpWWIvA7Rlo8','{"id":"fRqq1Fsq","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 26","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(29,'Zlv3sU9a',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','1372573e8882eca75c52b2b2','XpWWIvA7Rlo8','{"id":"Zlv3sU9a","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 27","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(30,'G1p0YncC',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7f8c5151e840c9b7e52b9fd0','XpWWIvA7Rlo8','{"id":"G1p0YncC","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 28","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(31,'ycDdZmUT',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0ca68f79412556b956bacce1','XpWWIvA7Rlo8','{"id":"ycDdZmUT","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 29","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(32,'TaYwvdYV',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ff3571a9584c6f9f246ac3b9','XpWWIvA7Rlo8','{"id":"TaYwvdYV","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 30","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(33,'XWzCJCwZ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8ee8687e64c7d7acd6178bbf','XpWWIvA7Rlo8','{"id":"XWzCJCwZ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 31","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(34,'2TGPIQSK',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','bf6cffc1e22dbe08ab4deba9','XpWWIvA7Rlo8','{"id":"2TGPIQSK","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 32","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(35,'R6lApKKQ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','86c6dfd019378465d183eeb3','XpWWIvA7Rlo8','{"id":"R6lApKKQ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 33","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(36,'l6Ya8hzd',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','d8e45d8b449ba7ade2e4d992','XpWWIvA7Rlo8','{"id":"l6Ya8hzd","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 34","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(37,'55ec55uz',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e07f5a3298487451c48ef5a0','XpWWIvA7Rlo8','{"id":"55ec55uz","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 35","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(38,'6mi8thmx',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','41b067325b9affd7badd0a28','XpWWIvA7Rlo8','{"id":"6mi8thmx","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 36","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(39,'aZQq6r2H',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','474d186f52f5e572e8bf94ca','XpWWIvA7Rlo8','{"id":"aZQq6r2H","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 37","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(40,'jawUrmUK',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','1f10330934c388aee3745a5e','XpWWIvA7Rlo8','{"id":"jawUrmUK","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 38","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(41,'hMo1V3il',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a3c462607797962595845505','XpWWIvA7Rlo8','{"id":"hMo1V3il","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 39","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(42,'AgHFnb05',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4b0e03686074736d88bab056','XpWWIvA7Rlo8','{"id":"AgHFnb05","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 40","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(43,'3GVxV0UM',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a1c8c0731af63e14fa483afc','XpWWIvA7Rlo8','{"id":"3GVxV0UM","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 41","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(44,'slVfLZqQ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','139035c2d077c69bc6927eb0','XpWWIvA7Rlo8','{"id":"slVfLZqQ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 42","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(45,'XKjmqwzz',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a120812228c07e5cff3a7148','XpWWIvA7Rlo8','{"id":"XKjmqwzz","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 43","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(46,'NlwKZM3D',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','88035af64cf8aa60de09e9fc','XpWWIvA7Rlo8','{"id":"NlwKZM3D","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 44","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(47,'TK3CoCIm',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','018933d3d56c619f5ea2b986','XpWWIvA7Rlo8','{"id":"TK3CoCIm","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 45","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(48,'kddf2aAb',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','96e3902e79bb439a87bfe285','XpWWIvA7Rlo8','{"id":"kddf2aAb","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 46","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(49,'7DOqU6A4',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e323514cce6728e899538150','XpWWIvA7Rlo8','{"id":"7DOqU6A4","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 47","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(50,'rbV77I8w',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','affcb375b34047164b554adb','XpWWIvA7Rlo8','{"id":"rbV77I8w","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 48","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(51,'BuFpsX7a',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f212ff3441f8595248d62217','XpWWIvA7Rlo8','{"id":"BuFpsX7a","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 49","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(52,'xnW6q8SQ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','4eddb743130c6fa12232732b','XpWWIvA7Rlo8','{"id":"xnW6q8SQ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 50","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(53,'hmus1gkO',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','38fe5447db0ccf6e9fd5ad6b','XpWWIvA7Rlo8','{"id":"hmus1gkO","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 51","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(54,'foNaODgs',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0f5c6a634a05f457779673d3','XpWWIvA7Rlo8','{"id":"foNaODgs","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 52","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(55,'q9J3KyM7',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8c12c2c062659f85b45a5e69','XpWWIvA7Rlo8','{"id":"q9J3KyM7","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 53","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(56,'0JpRfPDv',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f8ca8f02e10df3dac3b6e118','XpWWIvA7Rlo8','{"id":"0JpRfPDv","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 54","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(57,'l84kMt9f',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ace38476981343b159505ba9','XpWWIvA7Rlo8','{"id":"l84kMt9f","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 55","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(58,'8Brw3OTb',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','d633582f6e0a7c1c81ed4d6d','XpWWIvA7Rlo8','{"id":"8Brw3OTb","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 56","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(59,'wSB2IkMa',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','98a5a4bfcb5fe0f34f744017','XpWWIvA7Rlo8','{"id":"wSB2IkMa","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 57","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(60,'1UjTOddp',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','afbf620bf94c4d8af8ecaf8f','XpWWIvA7Rlo8','{"id":"1UjTOddp","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 58","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(61,'nSqNsbEe',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','103c6cb47c122d18792e3f3f','XpWWIvA7Rlo8','{"id":"nSqNsbEe","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 59","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(62,'ODiN4DB7',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','2a8effe96844ca033d1f0ec1','XpWWIvA7Rlo8','{"id":"ODiN4DB7","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 60","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(63,'EvVxAMWz',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9c311fcd007a5acec96f1c81','XpWWIvA7Rlo8','{"id":"EvVxAMWz","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 61","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(64,'wX4ZDXZh',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','15e7c9d4ba3bee2a929f614e','XpWWIvA7Rlo8','{"id":"wX4ZDXZh","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 62","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(65,'g23e6AI0',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7471e4cebdac9ae2d21b1875','XpWWIvA7Rlo8','{"id":"g23e6AI0","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 63","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(66,'A7dLi99i',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ba247907de1d05e259f3a4ad','XpWWIvA7Rlo8','{"id":"A7dLi99i","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 64","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(67,'WMzWWn5A',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e72e59955e43fbad41421b05','XpWWIvA7Rlo8','{"id":"WMzWWn5A","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 65","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(68,'BYRiCWES',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','fb10f96ec8a9d8a18501a4cb','XpWWIvA7Rlo8','{"id":"BYRiCWES","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 66","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(69,'rBUEDrNa',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','76ecca07274538f12ed880bb','XpWWIvA7Rlo8','{"id":"rBUEDrNa","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 67","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(70,'wVD8M4IA',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b121df32131ad931bd8c3eb1','XpWWIvA7Rlo8','{"id":"wVD8M4IA","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 68","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(71,'g2M7tBbP',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7b64ace58795c724b33aa535','XpWWIvA7Rlo8','{"id":"g2M7tBbP","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 69","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(72,'cz3cWCDq',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','67910f0855bb80c0a39a858a','XpWWIvA7Rlo8','{"id":"cz3cWCDq","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 70","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(73,'nmrnCufh',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','c7911e48beddb3781f1790ca','XpWWIvA7Rlo8','{"id":"nmrnCufh","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 71","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(74,'jdEVyUgO',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8acd52f586a72ca5736a2bce','XpWWIvA7Rlo8','{"id":"jdEVyUgO","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 72","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(75,'zTbm3KlO',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','24ea265a05dbb9bb01ba44fb','XpWWIvA7Rlo8','{"id":"zTbm3KlO","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 73","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(76,'X9sLu4T5',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','3c27461317ddaf6f21fc3084','XpWWIvA7Rlo8','{"id":"X9sLu4T5","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 74","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(77,'bF7dJFHM',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','2d0ae7155a48a8cb9f0075f0','XpWWIvA7Rlo8','{"id":"bF7dJFHM","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 75","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(78,'2QPBeuKd',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e77d49273f2b9220661261f1','XpWWIvA7Rlo8','{"id":"2QPBeuKd","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 76","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(79,'R3cUagzf',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','e4e42ff9d8e971a3ab9f14bf','XpWWIvA7Rlo8','{"id":"R3cUagzf","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 77","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(80,'4MpMrAhw',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f2d89a22c07d279d12427732','XpWWIvA7Rlo8','{"id":"4MpMrAhw","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 78","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(81,'OKyn1yP3',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','9688a2c9862064f03652ee5f','XpWWIvA7Rlo8','{"id":"OKyn1yP3","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 79","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(82,'Q1PBLdkg',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','6053611baa5d97e3cc73ed0e','XpWWIvA7Rlo8','{"id":"Q1PBLdkg","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 80","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(83,'YIPJuXHo',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','fed6050b8f5ff19f3a0ce076','XpWWIvA7Rlo8','{"id":"YIPJuXHo","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 81","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(84,'uLimT8Vn',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','824218bcf998d38367df2160','XpWWIvA7Rlo8','{"id":"uLimT8Vn","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 82","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(85,'UtQIYzho',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','f0a8405e115b9979cbaca8dc','XpWWIvA7Rlo8','{"id":"UtQIYzho","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 83","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(86,'fOBKBeNL',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','987a91aa380e145f39eb047e','XpWWIvA7Rlo8','{"id":"fOBKBeNL","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 84","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(87,'pHvCfeUY',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8e94147de28ab13cfa663b6a','XpWWIvA7Rlo8','{"id":"pHvCfeUY","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 85","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(88,'UZQ3TqCe',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a8c69c87744ac33bc959b4ef','XpWWIvA7Rlo8','{"id":"UZQ3TqCe","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 86","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(89,'zHeppBS7',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','88a41dddc416025aafa58f2b','XpWWIvA7Rlo8','{"id":"zHeppBS7","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 87","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(90,'fqsoGzOd',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','0983f64d21739d34798373b9','XpWWIvA7Rlo8','{"id":"fqsoGzOd","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 88","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(91,'Ba5WeXRg',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','8c9c4d10b01e271557c30d68','XpWWIvA7Rlo8','{"id":"Ba5WeXRg","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 89","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(92,'xOSWo7Wx',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','409ce799dbb65da926a44db3','XpWWIvA7Rlo8','{"id":"xOSWo7Wx","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 90","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(93,'3wC6nvVo',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','391c3c48d9f7397c81bb8178','XpWWIvA7Rlo8','{"id":"3wC6nvVo","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 91","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(94,'0mwtdWOx',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','dbeef25f094e9d9dcf0c1610','XpWWIvA7Rlo8','{"id":"0mwtdWOx","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 92","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(95,'qEETBNO7',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','a671f42816d0a630e62456f9','XpWWIvA7Rlo8','{"id":"qEETBNO7","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 93","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(96,'y64McrtQ',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','b01b2bde88446f8699f0f85d','XpWWIvA7Rlo8','{"id":"y64McrtQ","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 94","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(97,'NJr0RqUf',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','2a80930aefcd1ccdf6b5960f','XpWWIvA7Rlo8','{"id":"NJr0RqUf","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 95","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(98,'XtSr44IL',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','ec11f120625538d91213adab','XpWWIvA7Rlo8','{"id":"XtSr44IL","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 96","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(99,'ACKJ1IXw',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','7e2dd4dbff4310541224e748','XpWWIvA7Rlo8','{"id":"ACKJ1IXw","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 97","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(100,'VHKToVCk',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','dbc7682bc68fa70645c99ace','XpWWIvA7Rlo8','{"id":"VHKToVCk","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 98","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(101,'DuQLrXUy',-100000000000000,'chess','0',0,'1360fd1d8f17029ad6bd388d','03e42a2128936b9ae6051d7d','XpWWIvA7Rlo8','{"id":"DuQLrXUy","game":"chess","clock":null,"rated":false,"seats":[{"id":"imported-0","name":"Pupil 99","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"outcome":{"winner":0,"reason":"recorded"},"plies":2,"date":null,"event":null}');
INSERT INTO "archive" VALUES(102,'ZlZxxnTn',1798509831414,'chess960','1',0,'3fbb2e95b78ba429d26d513f',NULL,NULL,'{"id":"ZlZxxnTn","game":"chess960","clock":{"days_per_move":3},"rated":false,"seats":[{"id":"XpWWIvA7Rlo8","name":"Ada","kind":"account"},{"id":"wekTV7022cUU","name":"Zoë","kind":"account"}],"outcome":{"winner":1,"reason":"resignation"},"plies":0,"date":"2026-12-29","event":null}');
CREATE TABLE archive_importers (
	importer_id VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	PRIMARY KEY (importer_id, table_id), 
	FOREIGN KEY(importer_id) REFERENCES players (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
)
 WITHOUT ROWID

;
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','0JpRfPDv');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','0mwtdWOx');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','1HDYMAxU');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','1UjTOddp');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','2Eabe446');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','2QPBeuKd');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','2TGPIQSK');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','3GVxV0UM');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','3MoBtC4K');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','3wC6nvVo');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','46a79f3R');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','4MpMrAhw');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','4is5Nz5K');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','55ec55uz');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','64RgFIEo');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','6mi8thmx');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','7DOqU6A4');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','8Brw3OTb');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','A7dLi99i');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','ACKJ1IXw');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','AgHFnb05');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','B0NhZzzx');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','BYRiCWES');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','Ba5WeXRg');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','BuFpsX7a');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','DuQLrXUy');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','EvVxAMWz');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','FGKv5PcE');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','G1p0YncC');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','J7J3TKeX');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','K7QFe8lf');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','MUNvdon3');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','NJr0RqUf');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','NhVB0yr8');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','NlwKZM3D');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','ODiN4DB7');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','OKyn1yP3');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','Q1PBLdkg');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','R3cUagzf');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','R6lApKKQ');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','Rmwt1WMy');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','TK3CoCIm');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','TaYwvdYV');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','TcTunMEI');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','UZQ3TqCe');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','UtQIYzho');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','V3QQ2rPq');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','VHKToVCk');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','W7OJANkZ');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','WF8BCK8m');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','WMzWWn5A');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','X9sLu4T5');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','XKjmqwzz');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','XWzCJCwZ');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','Xh5lOJ0U');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','XtSr44IL');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','YIPJuXHo');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','Zlv3sU9a');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','aZQq6r2H');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','bF7dJFHM');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','cz3cWCDq');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','fOBKBeNL');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','fRqq1Fsq');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','foNaODgs');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','fqsoGzOd');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','g23e6AI0');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','g2M7tBbP');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','hMo1V3il');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','hmus1gkO');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','jawUrmUK');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','jdEVyUgO');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','kddf2aAb');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','l6Ya8hzd');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','l84kMt9f');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','lhNsIvv9');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','nKTNxpjY');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','nSqNsbEe');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','nmrnCufh');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','oZs3nJW7');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','p4sJ0oE3');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','pHvCfeUY');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','q9J3KyM7');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','qEETBNO7');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','qHxeDo3l');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','rBUEDrNa');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','rbV77I8w');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','slVfLZqQ');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','tNJaZvp5');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','uLimT8Vn');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','uaJN1O9n');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','wSB2IkMa');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','wSbKzLAu');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','wVD8M4IA');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','wX4ZDXZh');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','xOSWo7Wx');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','xnW6q8SQ');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','y64McrtQ');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','ycDdZmUT');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','zHeppBS7');
INSERT INTO "archive_importers" VALUES('XpWWIvA7Rlo8','zTbm3KlO');
CREATE TABLE archive_names (
	player VARCHAR NOT NULL, 
	words VARCHAR NOT NULL, 
	loose_words VARCHAR NOT NULL, 
	PRIMARY KEY (player, words)
)
 WITHOUT ROWID

;
INSERT INTO "archive_names" VALUES('XpWWIvA7Rlo8',' ada ',' ada ');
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
INSERT INTO "archive_names" VALUES('wekTV7022cUU',' zoe ',' zoe ');
CREATE TABLE archive_players (
	player VARCHAR NOT NULL, 
	played_unix_ms BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	PRIMARY KEY (player, played_unix_ms, number, seat)
)
 WITHOUT ROWID

;
INSERT INTO "archive_players" VALUES('XpWWIvA7Rlo8',1798509830531,1,1);
INSERT INTO "archive_players" VALUES('wekTV7022cUU',1798509830531,1,0);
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
INSERT INTO "archive_players" VALUES('XpWWIvA7Rlo8',1798509831414,102,0);
INSERT INTO "archive_players" VALUES('wekTV7022cUU',1798509831414,102,1);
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
INSERT INTO "challenges" VALUES('gMFzA1FZ','XpWWIvA7Rlo8','wekTV7022cUU','{"id":"gMFzA1FZ","challenger":{"id":"XpWWIvA7Rlo8","name":"Ada","kind":"account"},"opponent":{"id":"wekTV7022cUU","name":"Zoë","kind":"account"},"terms":{"game":"chess","options":{},"clock":{"days_per_move":3},"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"seat":null,"drawn_seat":0,"rating":1500,"rating_range":null,"until_unix_ms":1799719430602,"status":"open","reason":null,"people_only":false,"is_set_aside":false}','open',1000000000000000);
INSERT INTO "challenges" VALUES('FeAVFqDv','XpWWIvA7Rlo8','wekTV7022cUU','{"id":"FeAVFqDv","challenger":{"id":"XpWWIvA7Rlo8","name":"Ada","kind":"account"},"opponent":{"id":"wekTV7022cUU","name":"Zoë","kind":"account"},"terms":{"game":"gomoku","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"seat":null,"drawn_seat":1,"rating":1500,"rating_range":null,"until_unix_ms":1798509830655,"status":"declined","reason":"generic","people_only":false,"is_set_aside":false}','declined',1000000000000000);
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
INSERT INTO "chat" VALUES('Ym4Ihw3d',1,'XpWWIvA7Rlo8','players','good luck ♞');
CREATE TABLE club (
	id INTEGER NOT NULL, 
	settings TEXT NOT NULL, 
	last_notice BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "club" VALUES(1,'{"guests":true,"sign_up":true,"chat":true,"watching":true}',2);
CREATE TABLE heard (
	player_id VARCHAR NOT NULL, 
	subject_id VARCHAR NOT NULL, 
	unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (player_id, subject_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "heard" VALUES('wekTV7022cUU','FeAVFqDv',1798509830654);
INSERT INTO "heard" VALUES('XpWWIvA7Rlo8','FeAVFqDv',1798509830658);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	unix_ms BIGINT NOT NULL, 
	play_ms BIGINT NOT NULL, 
	paused_until_unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,1798509831376,1197,1798509830179);
CREATE TABLE list_receipts (
	digest VARCHAR NOT NULL, 
	salt VARCHAR NOT NULL, 
	created_unix_ms BIGINT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "list_receipts" VALUES('f508f039d06b5bc5a0d83a809b097c5f8e69b28bb4cce1a4aaf5c09481c8116d','g56296RF608qPA6u6q5wpJ0KyW0AfgNm',1798509830613);
CREATE TABLE log (
	table_id VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	at_ms BIGINT NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (table_id, seq), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "log" VALUES('2cfRgOPF',1,353,'[{"terms":{"game":"chess","options":{},"clock":{"initial_s":300,"increment_s":2},"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":true,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509830531,"score":[],"vacancy":null,"type":"opened"},{"seat":1,"player":{"id":"XpWWIvA7Rlo8","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('2cfRgOPF',3,361,'[{"seat":0,"player":{"id":"wekTV7022cUU","name":"Zoë","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('2cfRgOPF',4,371,'[{"seat":0,"move":"f3","sent":"f3","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('2cfRgOPF',5,376,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('2cfRgOPF',6,379,'[{"seat":0,"move":"g4","sent":"g4","clock_ms":301997,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('2cfRgOPF',7,383,'[{"seat":1,"move":"Qh4#","sent":"Qh4#","clock_ms":301996,"lag_ms":0,"type":"moved"},{"winner":1,"reason":"checkmate","type":"ended"}]');
INSERT INTO "log" VALUES('Ym4Ihw3d',1,391,'[{"terms":{"game":"chess","options":{},"clock":{"initial_s":300,"increment_s":2},"takebacks":false,"invitation":"PHM5k0Cq3896","pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509830570,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"XpWWIvA7Rlo8","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('Ym4Ihw3d',3,396,'[{"seat":1,"player":{"id":"YkppYyfvLqRt","name":"Gus","kind":"guest"},"type":"joined"}]');
INSERT INTO "log" VALUES('Ym4Ihw3d',4,404,'[{"seat":0,"move":"e4","sent":"e4","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('Ym4Ihw3d',5,407,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":300000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('Ym4Ihw3d',6,411,'[{"seat":0,"move":"Nf3","sent":"Nf3","clock_ms":301996,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('0JpRfPDv',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831335,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 54\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 54","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('0mwtdWOx',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831341,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 92\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 92","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('1HDYMAxU',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831327,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 9\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 9","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('1UjTOddp',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831335,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 58\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 58","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('2Eabe446',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831326,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 4\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 4","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('2QPBeuKd',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831338,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 76\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 76","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('2TGPIQSK',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831331,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 32\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 32","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('3GVxV0UM',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831333,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 41\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 41","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('3MoBtC4K',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831329,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 18\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 18","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('3wC6nvVo',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831341,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 91\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 91","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('46a79f3R',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831330,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 24\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 24","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('4MpMrAhw',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831338,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 78\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 78","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('4is5Nz5K',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831329,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 20\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 20","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('55ec55uz',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831332,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 35\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 35","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('64RgFIEo',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831327,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 10\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 10","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('6mi8thmx',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831332,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 36\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 36","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('7DOqU6A4',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831334,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 47\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 47","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('8Brw3OTb',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831335,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 56\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 56","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('A7dLi99i',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831336,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 64\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 64","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('ACKJ1IXw',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831341,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 97\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 97","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('AgHFnb05',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831333,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 40\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 40","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('B0NhZzzx',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831324,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 0\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 0","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('BYRiCWES',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831337,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 66\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 66","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Ba5WeXRg',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831340,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 89\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 89","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('BuFpsX7a',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831334,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 49\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 49","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('DuQLrXUy',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831342,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 99\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 99","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('EvVxAMWz',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831336,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 61\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 61","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('FGKv5PcE',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831330,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 21\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 21","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('G1p0YncC',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831331,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 28\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 28","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('J7J3TKeX',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831328,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 13\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 13","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('K7QFe8lf',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831328,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 14\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 14","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('MUNvdon3',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831328,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 12\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 12","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('NJr0RqUf',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831341,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 95\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 95","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('NhVB0yr8',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831326,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 2\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 2","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('NlwKZM3D',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831333,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 44\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 44","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('ODiN4DB7',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831336,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 60\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 60","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('OKyn1yP3',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831338,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 79\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 79","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Q1PBLdkg',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831339,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 80\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 80","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('R3cUagzf',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831338,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 77\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 77","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('R6lApKKQ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831331,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 33\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 33","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Rmwt1WMy',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831325,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 1\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 1","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('TK3CoCIm',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831333,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 45\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 45","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('TaYwvdYV',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831331,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 30\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 30","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('TcTunMEI',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831330,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 25\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 25","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('UZQ3TqCe',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831340,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 86\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 86","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('UtQIYzho',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831339,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 83\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 83","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('V3QQ2rPq',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831326,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 5\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 5","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('VHKToVCk',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831342,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 98\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 98","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('W7OJANkZ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831327,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 7\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 7","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('WF8BCK8m',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831328,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 11\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 11","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('WMzWWn5A',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831336,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 65\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 65","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('X9sLu4T5',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831338,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 74\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 74","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('XKjmqwzz',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831333,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 43\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 43","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('XWzCJCwZ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831331,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 31\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 31","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Xh5lOJ0U',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831327,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 8\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 8","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('XtSr44IL',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831341,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 96\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 96","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('YIPJuXHo',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831339,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 81\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 81","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('Zlv3sU9a',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831330,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 27\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 27","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('aZQq6r2H',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831332,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 37\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 37","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('bF7dJFHM',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831338,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 75\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 75","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('cz3cWCDq',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831337,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 70\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 70","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('fOBKBeNL',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831339,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 84\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 84","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('fRqq1Fsq',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831330,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 26\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 26","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('foNaODgs',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831334,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 52\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 52","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('fqsoGzOd',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831340,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 88\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 88","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('g23e6AI0',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831336,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 63\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 63","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('g2M7tBbP',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831337,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 69\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 69","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('hMo1V3il',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831332,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 39\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 39","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('hmus1gkO',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831334,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 51\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 51","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('jawUrmUK',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831332,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 38\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 38","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('jdEVyUgO',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831337,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 72\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 72","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('kddf2aAb',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831334,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 46\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 46","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('l6Ya8hzd',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831332,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 34\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 34","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('l84kMt9f',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831335,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 55\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 55","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('lhNsIvv9',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831326,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 3\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 3","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('nKTNxpjY',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831327,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 6\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 6","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('nSqNsbEe',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831335,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 59\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 59","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('nmrnCufh',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831337,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 71\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 71","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('oZs3nJW7',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831329,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 19\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 19","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('p4sJ0oE3',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831329,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 15\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 15","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('pHvCfeUY',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831339,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 85\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 85","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('q9J3KyM7',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831335,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 53\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 53","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('qEETBNO7',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831341,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 93\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 93","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('qHxeDo3l',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831330,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 23\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 23","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rBUEDrNa',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831337,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 67\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 67","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('rbV77I8w',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831334,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 48\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 48","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('slVfLZqQ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831333,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 42\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 42","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('tNJaZvp5',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831329,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 17\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 17","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('uLimT8Vn',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831339,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 82\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 82","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('uaJN1O9n',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831330,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 22\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 22","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('wSB2IkMa',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831335,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 57\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 57","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('wSbKzLAu',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831329,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 16\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 16","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('wVD8M4IA',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831337,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 68\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 68","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('wX4ZDXZh',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831336,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 62\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 62","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('xOSWo7Wx',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831340,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 90\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 90","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('xnW6q8SQ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831334,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 50\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 50","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('y64McrtQ',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831341,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 94\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 94","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('ycDdZmUT',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831331,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 29\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 29","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('zHeppBS7',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831340,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 87\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 87","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('zTbm3KlO',1,0,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831337,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"imported-0","name":"White","kind":"imported"},"type":"joined"},{"seat":1,"player":{"id":"imported-1","name":"Black","kind":"imported"},"type":"joined"},{"moves":"e4 e5","text":"[White \"Pupil 73\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n","players":[{"id":"imported-0","name":"Pupil 73","kind":"imported"},{"id":"imported-1","name":"Black","kind":"imported"}],"importer_id":"XpWWIvA7Rlo8","type":"imported"},{"winner":0,"reason":"recorded","type":"ended"}]');
INSERT INTO "log" VALUES('ZlZxxnTn',1,1235,'[{"terms":{"game":"chess960","options":{"number":518},"clock":{"days_per_move":3},"takebacks":true,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831414,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"XpWWIvA7Rlo8","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('ZlZxxnTn',3,1239,'[{"seat":1,"player":{"id":"wekTV7022cUU","name":"Zoë","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('ZlZxxnTn',4,1247,'[{"seat":0,"move":"e4","sent":"e4","clock_ms":259200000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('ZlZxxnTn',5,1250,'[{"seat":1,"move":"e5","sent":"e5","clock_ms":259200000,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('ZlZxxnTn',6,1253,'[{"seat":0,"offer":"draw","type":"offered"}]');
INSERT INTO "log" VALUES('ZlZxxnTn',7,1256,'[{"seat":1,"offer":"draw","type":"declined"}]');
INSERT INTO "log" VALUES('ZlZxxnTn',8,1259,'[{"seat":0,"offer":"takeback","type":"offered"}]');
INSERT INTO "log" VALUES('ZlZxxnTn',9,1262,'[{"plies":2,"type":"took_back"}]');
INSERT INTO "log" VALUES('ZlZxxnTn',10,1264,'[{"seat":0,"reason":"resignation","type":"withdrew"},{"winner":1,"reason":"resignation","type":"ended"}]');
INSERT INTO "log" VALUES('ZlZxxnTn',12,1268,'[{"seat":1,"offer":"rematch","type":"offered"}]');
INSERT INTO "log" VALUES('ZlZxxnTn',13,1271,'[{"table_id":"q2MnvBfZ","type":"rematched"}]');
INSERT INTO "log" VALUES('q2MnvBfZ',1,1273,'[{"terms":{"game":"chess960","options":{"number":518},"clock":{"days_per_move":3},"takebacks":true,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":{"kind":"series","id":"ZlZxxnTn"}},"unix_ms":1798509831452,"score":[1.0,0.0],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"wekTV7022cUU","name":"Zoë","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"XpWWIvA7Rlo8","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('WVD626VV',1,1277,'[{"terms":{"game":"line","options":{"seats":3,"gravity":true},"clock":null,"takebacks":false,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831456,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"XpWWIvA7Rlo8","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('WVD626VV',3,1280,'[{"seat":2,"player":{"id":"wekTV7022cUU","name":"Zoë","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('WVD626VV',4,1283,'[{"seat":1,"player":{"id":"YkppYyfvLqRt","name":"Gus","kind":"guest"},"type":"joined"}]');
INSERT INTO "log" VALUES('WVD626VV',5,1289,'[{"seat":0,"move":"1","sent":"1","clock_ms":null,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('WVD626VV',6,1292,'[{"seat":1,"move":"2","sent":"2","clock_ms":null,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('WVD626VV',7,1295,'[{"seat":2,"move":"3","sent":"3","clock_ms":null,"lag_ms":0,"type":"moved"}]');
INSERT INTO "log" VALUES('WVD626VV',8,1298,'[{"seat":2,"reason":"resignation","type":"withdrew"}]');
INSERT INTO "log" VALUES('7kafL22N',1,1301,'[{"terms":{"game":"connect4","options":{},"clock":null,"takebacks":true,"invitation":null,"pass_and_play":false,"computer":2,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831480,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"XpWWIvA7Rlo8","name":"Ada","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"computer-1","name":"Computer, level 2","kind":"computer"},"type":"joined"}]');
INSERT INTO "log" VALUES('zBJruUhh',1,1305,'[{"terms":{"game":"gomoku","options":{},"clock":null,"takebacks":true,"invitation":null,"pass_and_play":true,"computer":null,"rated":false,"paired":false,"house_rules":[],"origin":null},"unix_ms":1798509831484,"score":[],"vacancy":null,"type":"opened"},{"seat":0,"player":{"id":"XpWWIvA7Rlo8","name":"Ada","kind":"account"},"type":"joined"},{"seat":1,"player":{"id":"XpWWIvA7Rlo8","name":"Ada","kind":"account"},"type":"joined"}]');
INSERT INTO "log" VALUES('pkpwc94N',1,1335,'[{"terms":{"game":"chess","options":{},"clock":null,"takebacks":true,"invitation":null,"pass_and_play":false,"computer":null,"rated":false,"paired":false,"house_rules":["no_abort"],"origin":null},"unix_ms":1798509831513,"score":[],"vacancy":{"opener_id":"XpWWIvA7Rlo8","life_ms":86400000,"reserved":[]},"type":"opened"}]');
CREATE TABLE notices (
	topic VARCHAR NOT NULL, 
	number BIGINT NOT NULL, 
	PRIMARY KEY (topic)
);
INSERT INTO "notices" VALUES('the settings',1);
INSERT INTO "notices" VALUES('access of EuEaCRhuhJWx',2);
CREATE TABLE players (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	name_key VARCHAR, 
	password_hash VARCHAR, 
	status VARCHAR NOT NULL, 
	organiser BOOLEAN NOT NULL, 
	created_unix_ms BIGINT NOT NULL, name_words VARCHAR, 
	PRIMARY KEY (id), 
	UNIQUE (name_key)
);
INSERT INTO "players" VALUES('dX4r59Qx4UMn','Organiser','account','organiser','$argon2id$v=19$m=19456,t=2,p=1$ORtqkWXeIoqO77u0IpGHtA$DIBUc0EtqYUjJZr8+i6Nhbl9x/dZGKdrlBZ4Cc3lSdg','active',1,1798509830421,'organiser');
INSERT INTO "players" VALUES('XpWWIvA7Rlo8','Ada','account','ada','$argon2id$v=19$m=19456,t=2,p=1$Ah0AiH0Ow+L9X8eBZ//rcQ$xY4ggvpE2+S7NFnnFHoy0/FyoDTZKTV/Ot5ckQLAcic','active',0,1798509830480,'ada');
INSERT INTO "players" VALUES('wekTV7022cUU','Zoë','account','zoë','$argon2id$v=19$m=19456,t=2,p=1$BzPIrkTO8liCe4M7EDLb+A$qR56ogOGYqERVRJ8Vs8mWRGpA9lSS8DcSkyGyQYcTpU','active',0,1798509830511,'zoe');
INSERT INTO "players" VALUES('YkppYyfvLqRt','Gus','guest',NULL,NULL,'active',0,1798509830518,NULL);
INSERT INTO "players" VALUES('fgOmJwrv6VFh','Una Marsh','account','una marsh','$argon2id$v=19$m=19456,t=2,p=1$VkcYSlHoEbV84tAvop1vhA$ZI15tHzXBTvkrhm2L53H7olPweC/bSBAmeek2qwDakY','active',0,1798509830613,'marsh una');
INSERT INTO "players" VALUES('EuEaCRhuhJWx','Mal','account','mal','$argon2id$v=19$m=19456,t=2,p=1$duMp5n9gNEPojBetUvNjVA$hXP/MfHzjpTlxuv0HsHn0jXSIhUj7MqMKVKnyHbpPOU','banned',0,1798509831397,'mal');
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
INSERT INTO "positions" VALUES(-9123140002715298458,1798509830531,1,'e5');
INSERT INTO "positions" VALUES(-9122885854517891884,1798509830531,1,'g4');
INSERT INTO "positions" VALUES(-2483751910003031798,1798509830531,1,'');
INSERT INTO "positions" VALUES(-2483744075755579911,1798509830531,1,'Qh4#');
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
INSERT INTO "positions" VALUES(607627004033678434,1798509830531,1,'f3');
INSERT INTO "positions" VALUES(607627004033678434,1798509831414,102,'');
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
INSERT INTO "rating_changes" VALUES('2cfRgOPF','wekTV7022cUU','chess-blitz',1,1500.0,350.0,1.33768910496966168463e+03,1798509830562);
INSERT INTO "rating_changes" VALUES('2cfRgOPF','XpWWIvA7Rlo8','chess-blitz',1,1500.0,350.0,1.66231089503033831536e+03,1798509830562);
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
INSERT INTO "ratings" VALUES('wekTV7022cUU','chess-blitz',1.33768910496966168463e+03,290.318962015522,5.99996745595221259161e-02,1,1798509830562);
INSERT INTO "ratings" VALUES('XpWWIvA7Rlo8','chess-blitz',1.66231089503033831536e+03,290.318962015522,5.99996745595221259161e-02,1,1798509830562);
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
INSERT INTO "seats" VALUES('ZlZxxnTn','XpWWIvA7Rlo8','lost',1798509831414);
INSERT INTO "seats" VALUES('Ym4Ihw3d','XpWWIvA7Rlo8','playing',1798509830570);
INSERT INTO "seats" VALUES('q2MnvBfZ','XpWWIvA7Rlo8','playing',1798509831452);
INSERT INTO "seats" VALUES('WVD626VV','XpWWIvA7Rlo8','playing',1798509831456);
INSERT INTO "seats" VALUES('7kafL22N','XpWWIvA7Rlo8','playing',1798509831480);
INSERT INTO "seats" VALUES('zBJruUhh','XpWWIvA7Rlo8','playing',1798509831484);
INSERT INTO "seats" VALUES('2cfRgOPF','XpWWIvA7Rlo8','won',1798509830532);
INSERT INTO "seats" VALUES('Ym4Ihw3d','YkppYyfvLqRt','playing',1798509830575);
INSERT INTO "seats" VALUES('WVD626VV','YkppYyfvLqRt','playing',1798509831462);
INSERT INTO "seats" VALUES('2cfRgOPF','wekTV7022cUU','lost',1798509830540);
INSERT INTO "seats" VALUES('WVD626VV','wekTV7022cUU','out',1798509831459);
INSERT INTO "seats" VALUES('q2MnvBfZ','wekTV7022cUU','playing',1798509831452);
INSERT INTO "seats" VALUES('ZlZxxnTn','wekTV7022cUU','won',1798509831418);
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
INSERT INTO "tables" VALUES('2cfRgOPF',1798509830531,8,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Ym4Ihw3d',1798509830570,6,'YkppYyfvLqRt',301911,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('0JpRfPDv',1798509831335,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('0mwtdWOx',1798509831341,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('1HDYMAxU',1798509831327,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('1UjTOddp',1798509831335,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('2Eabe446',1798509831326,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('2QPBeuKd',1798509831338,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('2TGPIQSK',1798509831331,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('3GVxV0UM',1798509831333,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('3MoBtC4K',1798509831329,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('3wC6nvVo',1798509831341,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('46a79f3R',1798509831330,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('4MpMrAhw',1798509831338,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('4is5Nz5K',1798509831329,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('55ec55uz',1798509831332,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('64RgFIEo',1798509831327,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('6mi8thmx',1798509831332,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('7DOqU6A4',1798509831334,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('8Brw3OTb',1798509831335,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('A7dLi99i',1798509831336,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('ACKJ1IXw',1798509831341,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('AgHFnb05',1798509831333,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('B0NhZzzx',1798509831324,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('BYRiCWES',1798509831337,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Ba5WeXRg',1798509831340,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('BuFpsX7a',1798509831334,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('DuQLrXUy',1798509831342,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('EvVxAMWz',1798509831336,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('FGKv5PcE',1798509831330,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('G1p0YncC',1798509831331,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('J7J3TKeX',1798509831328,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('K7QFe8lf',1798509831328,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('MUNvdon3',1798509831328,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('NJr0RqUf',1798509831341,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('NhVB0yr8',1798509831326,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('NlwKZM3D',1798509831333,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('ODiN4DB7',1798509831336,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('OKyn1yP3',1798509831338,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Q1PBLdkg',1798509831339,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('R3cUagzf',1798509831338,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('R6lApKKQ',1798509831331,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Rmwt1WMy',1798509831325,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('TK3CoCIm',1798509831333,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('TaYwvdYV',1798509831331,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('TcTunMEI',1798509831330,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('UZQ3TqCe',1798509831340,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('UtQIYzho',1798509831339,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('V3QQ2rPq',1798509831326,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('VHKToVCk',1798509831342,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('W7OJANkZ',1798509831327,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('WF8BCK8m',1798509831328,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('WMzWWn5A',1798509831336,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('X9sLu4T5',1798509831338,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('XKjmqwzz',1798509831333,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('XWzCJCwZ',1798509831331,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Xh5lOJ0U',1798509831327,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('XtSr44IL',1798509831341,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('YIPJuXHo',1798509831339,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('Zlv3sU9a',1798509831330,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('aZQq6r2H',1798509831332,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('bF7dJFHM',1798509831338,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('cz3cWCDq',1798509831337,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('fOBKBeNL',1798509831339,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('fRqq1Fsq',1798509831330,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('foNaODgs',1798509831334,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('fqsoGzOd',1798509831340,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('g23e6AI0',1798509831336,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('g2M7tBbP',1798509831337,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('hMo1V3il',1798509831332,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('hmus1gkO',1798509831334,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('jawUrmUK',1798509831332,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('jdEVyUgO',1798509831337,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('kddf2aAb',1798509831334,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('l6Ya8hzd',1798509831332,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('l84kMt9f',1798509831335,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('lhNsIvv9',1798509831326,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('nKTNxpjY',1798509831327,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('nSqNsbEe',1798509831335,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('nmrnCufh',1798509831337,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('oZs3nJW7',1798509831329,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('p4sJ0oE3',1798509831329,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('pHvCfeUY',1798509831339,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('q9J3KyM7',1798509831335,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('qEETBNO7',1798509831341,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('qHxeDo3l',1798509831330,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rBUEDrNa',1798509831337,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rbV77I8w',1798509831334,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('slVfLZqQ',1798509831333,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('tNJaZvp5',1798509831329,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('uLimT8Vn',1798509831339,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('uaJN1O9n',1798509831330,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('wSB2IkMa',1798509831335,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('wSbKzLAu',1798509831329,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('wVD8M4IA',1798509831337,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('wX4ZDXZh',1798509831336,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('xOSWo7Wx',1798509831340,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('xnW6q8SQ',1798509831334,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('y64McrtQ',1798509831341,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('ycDdZmUT',1798509831331,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('zHeppBS7',1798509831340,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('zTbm3KlO',1798509831337,5,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('ZlZxxnTn',1798509831414,13,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('q2MnvBfZ',1798509831452,3,'wekTV7022cUU',259201273,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('WVD626VV',1798509831456,8,'XpWWIvA7Rlo8',604801295,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('7kafL22N',1798509831480,3,'XpWWIvA7Rlo8',601301,NULL,'playing',NULL);
INSERT INTO "tables" VALUES('zBJruUhh',1798509831484,3,'XpWWIvA7Rlo8',601305,NULL,'unlisted',NULL);
INSERT INTO "tables" VALUES('pkpwc94N',1798509831513,1,NULL,86401335,NULL,'unlisted',NULL);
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
INSERT INTO "tokens" VALUES('3b29acc42b4fe0cd4280b564f025c4c58fc4c68d3db1502dbebc71fdfb6a2e6b','nYfZFY5MYW3n','dX4r59Qx4UMn',NULL,NULL,1798509830421);
INSERT INTO "tokens" VALUES('aa43f1e6907e2943b25de1f7583f32e76abc8e76b0eefafe0c5f29485fd2d5a2','FIp231FM9Q3Q','XpWWIvA7Rlo8',NULL,NULL,1798509830480);
INSERT INTO "tokens" VALUES('8f2b1f57ffc2ed4e5bbf1677d5513ed62bff89b525f88bd81e1e6a9fa966c7a8','byxnSSGVqjxx','wekTV7022cUU',NULL,NULL,1798509830511);
INSERT INTO "tokens" VALUES('5c1071c1a4032da0e45f9371d75060d8bfc241bef8bfba64277e4d3cd5d07fd6','hMZ0HbRRRCwS','YkppYyfvLqRt',NULL,NULL,1798509830518);
INSERT INTO "tokens" VALUES('5a4c4e344267671110b269e1e6708f1654de3c566e606207a2c1fb2b83666a15','8ppSQ5NFlI1b','XpWWIvA7Rlo8','test','board:play,bot:play,challenge:read,challenge:write',1798509830523);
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
CREATE INDEX ix_heard_unix_ms ON heard (unix_ms);
CREATE INDEX ix_archive_players_number ON archive_players (number);
COMMIT;
