<?xml version="1.0"?>
<!DOCTYPE game SYSTEM "game.dtd">
<!-- A small game made up for the tests. Reds and Greens share a price list; Blues have their own. -->
<game>
  <info name="Skirmish at Zürich" version="1.0"/>
  <!-- <diceSides value="10"/> -->
  <variableList>
    <variable name="Farms">
      <element name="North Farm"/>
      <element name="South Farm"/>
    </variable>
    <variable name="Footmen">
      <element name="militia"/>
      <element name="Mtn.Guard"/>
    </variable>
  </variableList>
  <map>
    <territory name="Redburg"/>
    <territory name="North Farm"/>
    <territory name="South Farm"/>
    <territory name="Green Vale"/>
    <territory name="Zürich"/>
    <territory name="Blue Pass"/>
    <territory name="Wilds"/>
    <territory name="Red Bay" water="true"/>
    <territory name="Blue Bay" water="true"/>
    <connection t1="Redburg" t2="Blue Pass"/>
  </map>
  <resourceList>
    <resource name="Iron"/>
    <resource name="PUs"/>
  </resourceList>
  <playerList>
    <player name="Blues" optional="false"/>
    <player name="Reds" optional="false"/>
    <player name="Greens" optional="false"/>
    <alliance player="Reds" alliance="League"/>
    <alliance player="Greens" alliance="League"/>
    <alliance player="Blues" alliance="Crown"/>
  </playerList>
  <unitList>
    <unit name="militia"/>
    <unit name="cannon"/>
    <unit name="glider"/>
    <unit name="zeppelin"/>
    <unit name="flakTower"/>
    <unit name="barge"/>
    <unit name="diver"/>
    <unit name="cutter"/>
    <unit name="battleship"/>
    <unit name="Mtn.Guard"/>
    <unit name="banner"/>
    <unit name="mill"/>
  </unitList>
  <territoryEffectList>
    <territoryEffect name="Mountain"/>
  </territoryEffectList>
  <gamePlay>
    <delegate name="bid" javaClass="BidPurchaseDelegate"/>
    <delegate name="purchase" javaClass="PurchaseDelegate"/>
    <delegate name="endTurn" javaClass="EndTurnDelegate"/>
    <sequence>
      <step name="bluesBid" delegate="bid" player="Blues" maxRunCount="1"/>
      <step name="redsPurchase" delegate="purchase" player="Reds"/>
      <step name="redsEndTurn" delegate="endTurn" player="Reds"/>
      <step name="bluesPurchase" delegate="purchase" player="Blues"/>
      <step name="bluesEndTurn" delegate="endTurn" player="Blues"/>
      <step name="greensPurchase" delegate="purchase" player="Greens"/>
      <step name="greensEndTurn" delegate="endTurn" player="Greens"/>
    </sequence>
  </gamePlay>
  <production>
    <productionRule name="buyMilitia">
      <cost resource="PUs" quantity="3"/>
      <result resourceOrUnit="militia" quantity="1"/>
    </productionRule>
    <productionRule name="buyCannon">
      <cost resource="PUs" quantity="4"/>
      <result resourceOrUnit="cannon" quantity="1"/>
    </productionRule>
    <productionRule name="buyGlider">
      <cost resource="PUs" quantity="10"/>
      <result resourceOrUnit="glider" quantity="1"/>
    </productionRule>
    <productionRule name="buyZeppelin">
      <cost resource="PUs" quantity="12"/>
      <result resourceOrUnit="zeppelin" quantity="1"/>
    </productionRule>
    <productionRule name="buyFlakTower">
      <cost resource="PUs" quantity="5"/>
      <result resourceOrUnit="flakTower" quantity="1"/>
    </productionRule>
    <productionRule name="buyBarge">
      <cost resource="PUs" quantity="7"/>
      <result resourceOrUnit="barge" quantity="1"/>
    </productionRule>
    <productionRule name="buyDiver">
      <cost resource="PUs" quantity="6"/>
      <result resourceOrUnit="diver" quantity="1"/>
    </productionRule>
    <productionRule name="buyCutter">
      <cost resource="PUs" quantity="8"/>
      <result resourceOrUnit="cutter" quantity="1"/>
    </productionRule>
    <productionRule name="buyBattleship">
      <cost resource="PUs" quantity="20"/>
      <result resourceOrUnit="battleship" quantity="1"/>
    </productionRule>
    <productionRule name="buyCannonPair">
      <cost resource="PUs" quantity="7"/>
      <result resourceOrUnit="cannon" quantity="2"/>
    </productionRule>
    <productionRule name="buyGuard">
      <cost resource="PUs" quantity="4"/>
      <cost resource="Iron" quantity="1"/>
      <result resourceOrUnit="Mtn.Guard" quantity="1"/>
    </productionRule>
    <productionRule name="buyBanner">
      <cost resource="PUs" quantity="9"/>
      <result resourceOrUnit="banner" quantity="1"/>
    </productionRule>
    <productionRule name="buyMill">
      <cost resource="PUs" quantity="15"/>
      <result resourceOrUnit="mill" quantity="1"/>
    </productionRule>
    <productionRule name="buyCutterShipyards">
      <cost resource="PUs" quantity="6"/>
      <result resourceOrUnit="cutter" quantity="1"/>
    </productionRule>
    <productionFrontier name="production">
      <frontierRules name="buyMilitia"/>
      <frontierRules name="buyCannon"/>
      <frontierRules name="buyGlider"/>
      <frontierRules name="buyZeppelin"/>
      <frontierRules name="buyFlakTower"/>
      <frontierRules name="buyBarge"/>
      <frontierRules name="buyDiver"/>
      <frontierRules name="buyCutter"/>
      <frontierRules name="buyBattleship"/>
    </productionFrontier>
    <productionFrontier name="productionShipyards">
      <frontierRules name="buyCutterShipyards"/>
    </productionFrontier>
    <productionFrontier name="productionBlues">
      <frontierRules name="buyMilitia"/>
      <frontierRules name="buyCannonPair"/>
      <frontierRules name="buyGuard"/>
      <frontierRules name="buyBanner"/>
    </productionFrontier>
    <playerProduction player="Reds" frontier="production"/>
    <playerProduction player="Greens" frontier="production"/>
    <playerProduction player="Blues" frontier="productionBlues"/>
  </production>
  <attachmentList>
    <attachment name="unitAttachment" attachTo="militia" javaClass="UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="2"/>
      <option name="artillerySupportable" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="cannon" javaClass="UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="2"/>
      <option name="defense" value="2"/>
      <option name="artillery" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="glider" javaClass="UnitAttachment" type="unitType">
      <option name="movement" value="4"/>
      <option name="attack" value="3"/>
      <option name="defense" value="4"/>
      <option name="isAir" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="zeppelin" javaClass="UnitAttachment" type="unitType">
      <option name="movement" value="6"/>
      <option name="attack" value="4"/>
      <option name="defense" value="1"/>
      <option name="isAir" value="true"/>
      <option name="isStrategicBomber" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="flakTower" javaClass="UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="0"/>
      <option name="defense" value="0"/>
      <option name="isAAforCombatOnly" value="true"/>
      <option name="maxAAattacks" value="3"/>
      <option name="canNotMoveDuringCombatMove" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="barge" javaClass="UnitAttachment" type="unitType">
      <option name="movement" value="2"/>
      <option name="attack" value="0"/>
      <option name="defense" value="0"/>
      <option name="isSea" value="true"/>
      <option name="transportCapacity" value="5"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="diver" javaClass="UnitAttachment" type="unitType">
      <option name="movement" value="2"/>
      <option name="attack" value="2"/>
      <option name="defense" value="1"/>
      <option name="isSea" value="true"/>
      <option name="isSub" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="cutter" javaClass="UnitAttachment" type="unitType">
      <option name="movement" value="2"/>
      <option name="attack" value="2"/>
      <option name="defense" value="2"/>
      <option name="isSea" value="true"/>
      <option name="isDestroyer" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="battleship" javaClass="UnitAttachment" type="unitType">
      <option name="movement" value="2"/>
      <option name="attack" value="4"/>
      <option name="defense" value="4"/>
      <option name="isSea" value="true"/>
      <option name="canBombard" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="Mtn.Guard" javaClass="UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="1"/>
      <option name="defense" value="3"/>
      <option name="createsResourcesList" value="PUs" count="-1"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="banner" javaClass="UnitAttachment" type="unitType">
      <option name="movement" value="1"/>
      <option name="attack" value="0"/>
      <option name="defense" value="0"/>
      <option name="isInfrastructure" value="true"/>
    </attachment>
    <attachment name="unitAttachment" attachTo="mill" javaClass="UnitAttachment" type="unitType">
      <option name="isFactory" value="true"/>
      <option name="isAAforBombingThisUnitOnly" value="true"/>
    </attachment>
    <attachment name="supportAttachmentRally" attachTo="banner" javaClass="UnitSupportAttachment" type="unitType">
      <option name="unitType" value="$Footmen$"/>
      <option name="faction" value="allied"/>
      <option name="side" value="offence:defence"/>
      <option name="dice" value="strength"/>
      <option name="bonus" value="1"/>
      <option name="number" value="2"/>
      <option name="bonusType" value="rally"/>
      <option name="players" value="Blues"/>
    </attachment>
    <attachment name="territoryEffectAttachment" attachTo="Mountain" javaClass="TerritoryEffectAttachment" type="territoryEffect">
      <option name="combatDefenseEffect" value="$Footmen$" count="1"/>
      <option name="combatOffenseEffect" value="-1:cannon"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Redburg" javaClass="TerritoryAttachment" type="territory">
      <option name="production" value="1"/>
      <option name="resources" value="Iron" count="9"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Redburg" javaClass="TerritoryAttachment" type="territory">
      <option name="production" value="8"/>
      <option name="capital" value="Reds"/>
    </attachment>
    <attachment foreach="$Farms$" name="territoryAttachment" attachTo="@Farms@" javaClass="TerritoryAttachment" type="territory">
      <option name="production" value="2"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Green Vale" javaClass="TerritoryAttachment" type="territory">
      <option name="production" value="5"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Zürich" javaClass="TerritoryAttachment" type="territory">
      <option name="production" value="7"/>
      <option name="capital" value="Blues"/>
      <option name="resources" value="Iron" count="2"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Blue Pass" javaClass="TerritoryAttachment" type="territory">
      <option name="production" value="3"/>
      <option name="territoryEffect" value="Mountain"/>
    </attachment>
    <attachment name="techAttachment" attachTo="Blues" javaClass="TechAttachment" type="player">
      <option name="techCost" value="7"/>
    </attachment>
    <attachment name="objectiveAttachmentFarms" attachTo="Reds" javaClass="RulesAttachment" type="player">
      <option name="objectiveValue" value="5"/>
      <option name="alliedOwnershipTerritories" value="$Farms$"/>
    </attachment>
    <attachment name="objectiveAttachmentRaid" attachTo="Blues" javaClass="RulesAttachment" type="player">
      <option name="objectiveValue" value="4"/>
      <option name="directOwnershipTerritories" value="$Farms$" count="1"/>
    </attachment>
  </attachmentList>
  <initialize>
    <ownerInitialize>
      <territoryOwner territory="Redburg" owner="Reds"/>
      <territoryOwner territory="North Farm" owner="Reds"/>
      <territoryOwner territory="South Farm" owner="Greens"/>
      <territoryOwner territory="Green Vale" owner="Greens"/>
      <territoryOwner territory="Zürich" owner="Blues"/>
      <territoryOwner territory="Blue Pass" owner="Blues"/>
    </ownerInitialize>
    <unitInitialize>
      <unitPlacement unitType="militia" territory="Redburg" quantity="2" owner="Reds"/>
      <unitPlacement unitType="militia" territory="Redburg" quantity="1" owner="Reds"/>
      <unitPlacement unitType="cannon" territory="Redburg" quantity="1" owner="Reds"/>
      <unitPlacement unitType="glider" territory="Redburg" quantity="1" owner="Reds"/>
      <unitPlacement unitType="flakTower" territory="Redburg" quantity="1" owner="Reds"/>
      <unitPlacement unitType="mill" territory="Redburg" quantity="1" owner="Reds"/>
      <unitPlacement unitType="militia" territory="North Farm" quantity="2" owner="Reds"/>
      <unitPlacement unitType="militia" territory="North Farm" quantity="1" owner="Greens"/>
      <unitPlacement unitType="battleship" territory="Red Bay" quantity="1" owner="Reds"/>
      <unitPlacement unitType="barge" territory="Red Bay" quantity="1" owner="Reds"/>
      <unitPlacement unitType="militia" territory="Red Bay" quantity="1" owner="Reds"/>
      <unitPlacement unitType="Mtn.Guard" territory="Blue Pass" quantity="2" owner="Blues"/>
      <unitPlacement unitType="militia" territory="Zürich" quantity="4" owner="Blues"/>
      <unitPlacement unitType="diver" territory="Blue Bay" quantity="1" owner="Blues"/>
      <unitPlacement unitType="militia" territory="Wilds" quantity="1"/>
    </unitInitialize>
    <resourceInitialize>
      <resourceGiven player="Reds" resource="PUs" quantity="12"/>
      <resourceGiven player="Blues" resource="PUs" quantity="10"/>
    </resourceInitialize>
  </initialize>
  <propertyList>
    <property name="WW2V3" value="true" editable="false"/>
    <property name="WW2V3 Tech Model" value="true" editable="false"/>
    <property name="Tech Development" value="true" editable="false"/>
    <property name="Use Shipyards" value="true" editable="false"/>
    <property name="National Objectives" value="true" editable="false"/>
    <property name="Use Triggers" value="true" editable="false"/>
    <property name="Two hit battleship" value="true" editable="false"/>
    <property name="Choose AA Casualties" value="true" editable="false"/>
    <property name="Defending Subs Sneak Attack" value="true" editable="false"/>
    <property name="Air Attack Sub Restricted" value="true" editable="false"/>
    <property name="Sub Retreat Before Battle" value="true" editable="false"/>
    <property name="Transport Casualties Restricted" value="true" editable="false"/>
    <property name="Naval Bombard Casualties Return Fire" value="true" editable="false"/>
    <property name="Shore Bombard Per Ground Unit Restricted" value="true" editable="false"/>
    <property name="Damage From Bombing Done To Units Instead Of Territories" value="true" editable="false"/>
    <property name="Low Luck" value="false" editable="true">
      <boolean/>
    </property>
    <property name="notes">
      <value><![CDATA[<b>Reds & Greens</b> against Blues.]]></value>
    </property>
  </propertyList>
</game>
