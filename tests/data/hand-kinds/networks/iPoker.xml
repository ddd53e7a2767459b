<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="77">
<general>
<mode>real</mode>
<gametype>Holdem NL €0.05/€0.10</gametype>
<tablename>Larkspur, 770001</tablename>
<startdate>2025-03-02 21:00:00</startdate>
<currency>EUR</currency>
<nickname>Brisk</nickname>
</general>
<game gamecode="900000010">
<general>
<startdate>2025-03-02 21:30:00</startdate>
<players>
<player seat="1" name="Brisk" chips="€10" dealer="1" win="€0" bet="€1.50"/>
<player seat="5" name="Orla" chips="€12.50" dealer="0" win="€0" bet="€0.05"/>
<player seat="10" name="Quennel" chips="€8" dealer="0" win="€4.90" bet="€3.50"/>
</players>
</general>
<round no="0">
<action no="2" player="Quennel" type="2" sum="€0.10"/>
<action no="1" player="Orla" type="1" sum="€0.05"/>
</round>
<round no="1">
<cards type="Pocket" player="Orla">X X</cards>
<action no="4" player="Orla" type="0" sum="€0"/>
<cards type="Pocket" player="Brisk">HA HK</cards>
<action no="3" player="Brisk" type="23" sum="€0.30"/>
<action no="5" player="Quennel" type="3" sum="€0.20"/>
</round>
<round no="2">
<cards type="Flop" player="">DK S7 H2</cards>
<action no="7" player="Brisk" type="5" sum="€0.40"/>
<action no="9" player="Brisk" type="3" sum="€0.80"/>
<action no="6" player="Quennel" type="4" sum="€0"/>
<action no="8" player="Quennel" type="23" sum="€1.20"/>
</round>
<round no="3">
<cards type="Turn" player="">C9</cards>
<action no="10" player="Quennel" type="5" sum="€2"/>
<action no="11" player="Brisk" type="0" sum="€0"/>
</round>
</game>
</session>
