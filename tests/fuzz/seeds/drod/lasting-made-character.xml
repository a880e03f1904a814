<?xml version="1.0" encoding="ISO-8859-1" ?>
<drod Version='508'>
<Players GID_OriginalNameMessage='YwBsAGUAdwA=' GID_Created='1200000000' LastUpdated='0' NameMessage='YwBsAGUAdwA=' IsLocal='0' PlayerID='1'/>
<Holds GID_Created='1200000000' GID_PlayerID='1' LastUpdated='1200000000' NameMessage='QwBoAGEAcgBhAGMAdABlAHIAcwA=' DescriptionMessage='' LevelID='1' GID_NewLevelIndex='1' EditingPrivileges='0' EndHoldMessage='' ScriptID='999999' HoldID='1'>
<Entrances EntranceID='1' DescriptionMessage='' RoomID='1' X='2' Y='1' O='5' IsMainEntrance='1' ShowDescription='0'/>
<Vars VarID='1' VarNameText='YwBvAHUAbgB0AA=='/>
<Vars VarID='2' VarNameText='IwBsAGkAcwB0AA=='/>
<Speech Character='0' Mood='0' Message='TQBpAG4AZAAgAHQAaABlACAAcgBvAGEAYwBoAC4A' Delay='0' SpeechID='1'/>
<Characters CharID='20000' CharNameText='YwAyADAAMAAwADAA' Type='10001' AnimationSpeed='0' ExtraVars='CQAAAENvbW1hbmRzAAcAAAAIAAAAqICAgICAgIAMAAAATnVtQ29tbWFuZHMABQAAAAQAAAABAAAACQAAAFNjcmlwdElEAAUAAAAEAAAAHgAAAAAAAAA='/>
</Holds>
<Levels HoldID='1' GID_LevelIndex='1' OrderIndex='1' PlayerID='1' NameMessage='TABlAHYAZQBsACAAMQA=' Created='1200000000' LastUpdated='1200000000' IsRequired='1' LevelID='1'/>
<Rooms LevelID='1' RoomX='50' RoomY='150' RoomID='1' RoomCols='6' RoomRows='4' StyleName='RgBvAHUAbgBkAGEAdABpAG8AbgA=' IsRequired='1' IsSecret='0' Squares='BQcEBQEBBAUBBgQYABgAAA=='>
<Monsters Type='29' X='1' Y='2' O='7' ProcessSequence='9999' ExtraVars='CQAAAENvbW1hbmRzAAcAAAAKAAAAtYSChwEcoICAgAwAAABOdW1Db21tYW5kcwAFAAAABAAAAAEAAAAJAAAAU2NyaXB0SUQABQAAAAQAAAAdAAAAAwAAAGlkAAUAAAAEAAAAEScAAAgAAAB2aXNpYmxlAAgAAAABAAAAAAAAAAA='/>
</Rooms>
<Rooms LevelID='1' RoomX='51' RoomY='150' RoomID='2' RoomCols='6' RoomRows='4' StyleName='RgBvAHUAbgBkAGEAdABpAG8AbgA=' IsRequired='1' IsSecret='0' Squares='BQYEBQEBBAUBBwQYABgAAA=='>
<Monsters Type='0' X='4' Y='1' O='7'/>
</Rooms>
</drod>
