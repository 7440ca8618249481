\getenv password DATABASE_PASSWORD
CREATE ROLE tucan LOGIN PASSWORD :'password';
CREATE DATABASE tucan OWNER tucan;
