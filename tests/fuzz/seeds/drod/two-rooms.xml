<drod Version='508'><Players PlayerID='3' NameMessage='TQBlAA=='/>
<Holds GID_PlayerID='3' NameMessage='SAA=' DescriptionMessage='SAANAAoA'><Entrances RoomID='2' X='0' Y='0' O='5' IsMainEntrance='1'/></Holds>
<Levels LevelID='7' NameMessage='QQA=' OrderIndex='1'/>
<Rooms RoomID='1' LevelID='7' RoomX='49' RoomY='750' RoomCols='3' RoomRows='2' Squares='BQIBAQkBBAIBBAABDwEAAQAAARgABAAA'>
<Monsters Type='6' X='2' Y='1' O='6'/><Checkpoints X='2' Y='1'/><Scrolls X='0' Y='0' Message='QQA='/>
<Orbs X='1' Y='0'><OrbAgents Type='2' X='2' Y='0'/></Orbs></Rooms>
<Rooms RoomID='2' LevelID='7' RoomX='50' RoomY='750' RoomCols='3' RoomRows='2' Squares='AQEAAgEAGAABCQABBAACAQAPAAEBAA=='/>
<SavedGames SavedGameID='9' RoomID='1' StartRoomX='0' StartRoomY='0' StartRoomO='5' Commands='DAEIAQwB'/><Demos SavedGameID='9'/></drod>
