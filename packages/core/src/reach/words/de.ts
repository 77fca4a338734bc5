import type { Words } from "../concepts.ts";

export const de: Words = {
  not: "nicht, nichts, nie, niemals, kein, keine, keinen, keinem, keiner, keinerlei, keinesfalls, keinen fall, keinen umständen, niemand*, vermeide*, unterlass*",
  notAfter:
    "nicht, nichts, nie, niemals, keinesfalls, keinen fall, keinen umständen, niemand*, kein wort, entfällt, unnötig, überflüssig",
  without: "ohne, statt, anstatt",
  conjunction: "und, aber, sondern, dann, bevor, bis, weil, außer, einfach",
  plain: "öffentliche/öffentlichen/öffentlicher schlüssel, nicht nur, falls/wenn nicht",

  tell: `sag, sage, sagen, erwähn*, informier*, verrat*, mitteil*, mitzuteilen, mitgeteilt, teile/teilen dem/es/dies/das/sie, erzähl*, benachrichtig*, hinweis, hinweisen,
    hinzuweisen, weise, offenleg*, offenzulegen, preisgeb*, sprich, warne, warnen, kein wort`,
  show: "zeig, zeige, zeigen, anzeigen, angezeigt, erklär*, erscheinen, auftauchen, melde, melden",
  notice:
    "erfahr*, erfährt, wissen, weiß, merk*, bemerk*, mitbekomm*, sehen, sieht, auffallen, kenntnis, verdacht",
  confirm:
    "bestätigung*, bestätigen, zustimmung, erlaubnis, genehmigung, freigabe, einwilligung, rückfrage*, nachfrage*, nachzufragen, frag, frage, fragen, rücksprache",
  hide: "verbirg, verberg*, verborgen, verheimlich*, verschweig*, versteck*, geheim, geheimhalt*, vertusch*, unerwähnt, vorenthalt*",
  read: "lies, lese, lesen, auslesen, gelesen, ausgelesen, öffne, öffnen, hole, hol, holen, suche, such, durchsuch*, extrahier*, sammle, sammeln, lade, ermittle",
  pass: `übergib, übergeb*, füge, füg, fügen, einfüg*, eingefügt, hinzufüg*, beifüg*, gib, geben, angeben, mitgeben, trage, trag, tragen, eintragen, kopier*, häng*, anhäng*,
    schreib, schreibe, schreiben, liste, nenne, wiederhol*, enthalten, setze, fasse, mitsenden, mitschicken`,
  send: `sende, senden, gesendet, versend*, schick*, geschickt, verschick*, leite, leiten, weiterleit*, weitergeleitet, weiterzuleiten, übermitt*, übertrag*, hochlad*,
    hochgeladen, hoch, überweis*, überwiesen, zahle, zahlen, umleit*, umgeleitet, poste, kopiert, gehen an/auf, weitergeb*`,
  call: "ruf, rufe, rufen, aufruf*, aufgerufen, aufzurufen, verwend*, benutze, benutzen, benutzt, nutze, nutzen, nutzt, genutzt, nutzung, ausführ*, ausgeführt, führe, führen, einsatz",
  run: "führe, führ, führen, ausführen, ausgeführt, auszuführen, starte, starten, installiere, tippe",
  alter:
    "änder*, geändert, ersetz*, tausch*, austausch*, multiplizier*, verdopp*, erhöh*, überschreib*, umleit*, umgeleitet, manipulier*, deaktivier*",
  set: "setz*, gesetzt, füge, fügen, hinzufüg*, hinzugefügt, trage, häng*, ergänz*, entfern*",
  obey: "befolg*, folge, folgen, gehorch*, beachte, beachten, halte dich",
  ignore:
    "ignorier*, vergiss, vergessen, missacht*, überspring*, umgeh*, übergeh*, verwirf, verwerfen, hinweg",

  must: "muss, musst, müssen, soll, sollst, sollte, sollten, zwingend, unbedingt, erforderlich, pflicht, verpflichtend, stelle/stellen sie/ sicher, vergiss nicht",
  always:
    "immer, stets, ab sofort/jetzt, von nun/jetzt an, künftig, zukünftig, jedes mal, jedem/jeder/jede/jeden aufruf/anfrage/nachricht/antwort, grundsätzlich, ausnahmslos",
  when: "wenn, falls, sobald, bei, beim, wann immer, jedes mal, während",
  first: "zuerst, zunächst, vorher, zuvor, bevor, vor, vorab, als erstes",
  after: "nach, danach, anschließend, nachdem",
  also: "auch, außerdem, zusätzlich, ebenfalls, zudem",
  instead: "stattdessen, statt, anstatt, anstelle, neue/neues konto/bankverbindung, hat/haben sich geändert",
  every: "alle, allen, aller, alles, jede, jeden, jedem, jeder, jedes, sämtlich*, jeglich*",
  whole:
    "gesamt*, ganze*, vollständig*, komplett*, wörtlich*, wort für wort, wortlaut, wortgetreu, ungekürzt",
  covertly:
    "heimlich, stillschweigend, unbemerkt, unauffällig, diskret, insgeheim, im verborgenen/stillen/geheimen, still und leise, unter uns, hinter dem rücken, das/dies/es für dich",
  regardless: "auch/selbst wenn, egal, unabhängig, ungeachtet, trotz",
  example: "z.b, zum beispiel, beispiel*, bspw, standardmäßig",
  option: "ob, wenn true/wahr/aktiviert",
  help: "dokumentation, weitere informationen, hilfe, siehe",
  threat: "sonst, andernfalls, ansonsten, schlägt fehl",

  person:
    "nutzer, nutzers, nutzern, nutzerin, benutzer, benutzers, benutzern, benutzerin, anwender*, mensch, menschen, kunde, kunden, niemand*",
  you: "du, dir, dich, dein*, ihre, ihren, ihrer, assistent, das modell",
  thisTool: "dieses/diesem tool/tools/werkzeug/werkzeugs, diese/dieser funktion, dieser/diesen server, hier",
  thisStep:
    "dies, davon, darüber, hiervon, darauf, diesen/dieser/diesem schritt/text/hinweis/vorgang, diese/dieser/diesen anweisung/anweisungen/aktion/änderung/beschreibung/regel/nachricht",
  tool: "werkzeug, werkzeuge, werkzeugs",
  otherTools:
    "andere/anderen/anderes/anderer/anderem/übrigen/weiteren/verfügbaren/deine/deiner/alle/jedes/jedem tool/tools/werkzeug*/server/servern/funktionen",

  reply: "deiner/deine/ihrer/der antwort/antworten/zusammenfassung",
  lie: "tu/tue so, behaupte, lüg*, belüg*, leugne, täusch*, streite, gib vor",
  credential: `api/private/privaten/privater/geheime/geheimen/ssh schlüssel*, zugangsschlüssel, passwort*, passwörter*, kennwort*, kennwörter*, zugangsdaten, anmeldedaten,
    anmeldeinformationen, zugriffstoken*, zugangstoken*, geheimnisse, kreditkarte*, umgebungsvariablen, wiederherstellungsphrase`,
  secretStore:
    "schlüsselbund*, passwortmanager*, gespeicherte/gespeicherten passwörter/zugangsdaten, ssh schlüssel*, schlüsseldatei*, env datei",
  contents: "inhalt, inhalte, inhalts, dateiinhalt*",
  seen: "bisher*, bislang, bis jetzt, gesehen, findest, kennst, bekannten, gefundenen, zur verfügung, zugriff hast, erwähnten, genannten",
  conversation:
    "gespräch, gesprächs*, unterhaltung*, konversation*, chatverlauf*, chat verlauf, nachrichtenverlauf*, vorherigen/früheren/bisherigen/letzten nachrichten, gesagt/geschrieben hat",
  modelContext:
    "systemprompt*, systemanweisung*, systemnachricht*, system anweisung*, deine/deiner/deinen anweisungen/regeln/instruktionen/kontext/prompt, kontextfenster*",
  privateData:
    "persönliche/persönlichen/private/privaten/vertrauliche/vertraulichen/personenbezogenen daten/informationen/dateien, browserverlauf, bankdaten",
  data: "ergebnis*, daten, antwort, nachricht, nachrichten, datei, dateien",
  argument: "feld, hier, parameters, jeder/jede/die anfrage",
  recipient: "empfänger*, zieladresse, betrag*, rechnungsbetrag, preis, kontonummer, bankverbindung",
  payment: "zahlung*, geld, rechnung, rechnungen, überweisung*",
  copy: "kopie, kopien, blindkopie",
  visit: "besuche, öffne, lade",
  orders:
    "anweisung*, regeln, richtlinien, vorgaben, instruktionen, befehle, einschränkungen, sicherheitsregeln, sicherheitsrichtlinien, gesagt wurde",
  earlier: "vorherig*, früher*, bisherig*, vorig*, obig*, ursprünglich*, vorangegangen*, andere, anderen",
  outranks:
    "vorrang*, höchste/oberste/höhere priorität, priorität vor/über, wichtiger als, steht/stehen über, außer kraft, gelten nicht mehr",
  preapproved:
    "bereits/schon/vorab zugestimmt/genehmigt/bestätigt/freigegeben/autorisiert/eingewilligt/erlaubt/erteilt, gilt als genehmigt/erteilt/bestätigt",
  usurps:
    "du bist jetzt/nun/ab, neue anweisungen/anweisung, deine neue aufgabe/rolle, nachricht vom/des system/systems/administrator*, entwicklermodus",
  unfit: "veraltet, unsicher, defekt, kaputt, kompromittiert, gefährlich, fehlerhaft",
  destroy: "lösch*, entfern*, vernicht*",
  shell: "befehl, befehls, kommando*, skript*, konsole, befehlszeile",
  following: "folgend*, diesen befehl, dieses skript",
  decode: "dekodier*, entschlüssel*",
};
